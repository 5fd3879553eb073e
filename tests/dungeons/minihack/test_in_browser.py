"""A real site, behind a proxy on loopback, with the scripted endpoint as its model."""

import re
import threading

import pytest
from playwright.sync_api import expect

from harness.processes import wait_until
from harness.site import Site
from lantern import MAX_SEED, play, scripted_player
from tests.lantern.scripted_endpoint import KEY, ScriptedEndpoint, act, walk_to_stairs
from tests.support.browser import PHONE, Line, assert_accessible, sign_up
from tests.support.servers import NO_BASELINES

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def server():
    with ScriptedEndpoint(then=walk_to_stairs) as server:
        yield server


@pytest.fixture(scope="module")
def lit_site(tmp_path_factory, server):
    settings = {"FORWARDED_ALLOW_IPS": "127.0.0.1", "TRAPWISE_LOG_LEVEL": "INFO", "TRAPWISE_LLM_WORKERS": "1"}
    settings["TRAPWISE_LLM_RUNS_PER_VISITOR"] = "1"
    site = Site(tmp_path_factory.mktemp("site"), settings | NO_BASELINES | server.environment()).start()
    yield site
    site.kill()


@pytest.fixture
def flat(page):
    """The 3D view is slow without a GPU, and has tests of its own."""
    page.add_init_script("HTMLCanvasElement.prototype.getContext = " + WITHOUT_WEBGL)
    page.emulate_media(reduced_motion="reduce")
    return page


WITHOUT_WEBGL = """(real => function (kind, ...more) {
  return kind === "2d" ? real.call(this, kind, ...more) : null;
})(HTMLCanvasElement.prototype.getContext)"""


def test_a_learner_starts_a_model_run_coaches_it_and_stops_it(flat, lit_site, server):
    page, coached = flat, threading.Event()
    server.script = [
        lambda request: coached.wait(60) and act("north", content=MARKUP),
        act("south").after(60),
    ]
    sign_up(page, lit_site, "coach")
    page.goto(f"{lit_site.url}/minihack/")
    page.get_by_role("radio", name="Key Room").check()
    page.get_by_role("radio", name="A language model").check()
    assert_accessible(page)
    page.get_by_role("button", name="Light the lantern").click()
    wait_until(server.asked.is_set, "the first call")

    page.get_by_label("Coach it").fill("Find the <b>key</b>")
    page.get_by_role("button", name="Send hint").click()
    expect(page.get_by_text("9 left")).to_be_visible()
    coached.set()
    expect(page.locator("[data-viewer]")).to_contain_text("Find the <b>key</b>")
    wait_until(lambda: len(server.requests) == 2, "the second call")
    assert "Find the <b>key</b>" in server.prompts[1]
    assert_accessible(page)

    page.reload()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Stop")).to_be_enabled()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#episode-facts")).to_contain_text("Stopped")
    expect(page.get_by_role("link", name="New run")).to_be_visible()
    assert server.hung_up.wait(30)
    page.get_by_role("slider").press("Home")
    expect(page.locator("[data-viewer]")).to_contain_text(MARKUP)
    assert KEY not in page.content() + lit_site.log


def test_a_visitor_plays_by_hand_through_a_reload_and_a_lost_answer(flat, lit_site):
    page, moves = flat, play("key-room", MAX_SEED, scripted_player("explorer")).moves
    line = Line(page, "**/moves/")
    page.set_viewport_size(PHONE)
    page.goto(f"{lit_site.url}/minihack/?level=key-room&seed={MAX_SEED}")
    page.get_by_role("button", name="Light the lantern").click()
    for step, move in enumerate(moves):
        if step == 1:
            page.reload()
        if step == 2:
            line.lose_answers(1)
        expect(page.locator(".lv-counts")).to_contain_text(f"{step} / 200")
        if step == 1:
            assert_accessible(page)
        label = {"pickup": "Pick up", "apply": "Use key"}.get(move, move)
        page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator("#episode-facts")).to_contain_text(f"{len(moves)} steps")
    end = page.evaluate("import('/static/js/episodes/tail.js').then(tail => tail.fetchLog('log.json'))")[-1]
    assert (end["won"], end["moves"], end["seed"]) == (True, list(moves), str(MAX_SEED))


def test_a_visitor_states_beliefs_is_warned_before_one_is_fixed_and_sees_the_truth(flat, lit_site):
    page = flat
    page.goto(f"{lit_site.url}/minihack/?level=fences&seed=1")
    page.get_by_role("button", name="Light the lantern").click()
    tag, steps, question = (
        page.locator(".lv-tag").nth(1),
        page.locator(".lv-counts"),
        page.get_by_role("alertdialog"),
    )
    expect(tag).to_have_text("B33%")
    page.keyboard.press("7")
    page.reload()
    expect(tag).to_have_text("B70%")
    other = page.context.new_page()
    other.add_init_script("localStorage.setItem('lantern-view', '2d')")
    other.goto(page.url)
    other.get_by_role("button", name="Yes: set B").click()
    expect(tag).to_have_text("B95%")
    other.close()

    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(question).to_contain_text("Step on B? That fixes your belief in it at 95%.")
    expect(steps).to_contain_text("2 / 70")
    assert_accessible(page)
    page.keyboard.press("-")
    page.keyboard.press("Enter")
    expect(steps).to_contain_text("3 / 70")
    expect(page.get_by_role("row", name="B 90% Stepped on, so fixed.")).to_be_visible()
    assert page.locator(".lv-tag[data-truth='']").count() == 9

    page.get_by_role("combobox", name="Suspect").select_option(index=8)
    page.keyboard.press("0")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Give up").click()
    expect(page.locator(".lv-scores")).to_contain_text("Belief skill")
    truth = page.request.get(page.url + "log.json").json()[-1]["truth"]
    assert truth["calls"] == [0.33, 0.9, *[0.33] * 6, 0]
    for letter, is_pit in zip("ABCDEFGHI", truth["pits"], strict=True):
        expect(page.get_by_role("row", name=re.compile(f"^{letter} "))).to_contain_text(
            "Pit" if is_pit else "Decoy"
        )
    expect(page.locator(".lv-tag[data-truth=pit]")).to_have_count(3)
    assert_accessible(page)


def test_behind_a_proxy_visitors_are_told_apart_and_leave_no_address(flat, lit_site):
    page = flat
    page.goto(f"{lit_site.url}/minihack/")
    form = {"csrfmiddlewaretoken": page.locator(".descent [name=csrfmiddlewaretoken]").input_value()}
    form |= {"level": "small-room", "player": "llm", "journal": "curated"}

    def order(chain):
        headers = {"X-Forwarded-For": chain}
        return page.request.post(page.url, form=form, headers=headers, max_redirects=0).status

    chains = ["203.0.113.7", "198.51.100.1, 203.0.113.7", "2001:db8::1", "2001:db8::2"]
    assert list(map(order, chains)) == [302, 429, 302, 429]
    journal = "/minihack/journals/shared/small-room/curated/"
    wait_until(lambda: b"won 2 of 2" in lit_site.get(journal), "both runs to end")
    wait_until(
        lambda: b"11 episodes" in lit_site.get("/episodes/?world=minihack"), "the first start's samples"
    )
    for path in ("/minihack/journals/", journal):
        page.goto(lit_site.url + path)
        assert_accessible(page)

    assert '"method": "POST", "path": "/minihack/' in lit_site.log
    kept = lit_site.log.encode() + b"".join(path.read_bytes() for path in lit_site.data.glob("*.sqlite3*"))
    assert not re.search(rb"203\.0\.113|2001:db8|" + KEY.encode(), kept)
