"""One browser for both pages that run a library under a Content-Security-Policy."""

import pytest
from playwright.sync_api import expect

import dwmb
from tests.support.browser import assert_accessible


@pytest.mark.any_database
def test_the_reference_and_a_replay_file_need_no_other_origin(live_server, api, board, page, tmp_path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{live_server.url}/api/")
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(api.secret)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).last.click()
    page.get_by_text("Whose token this is").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Ada the Bold")
    assert_accessible(page)
    assert all(url.startswith((live_server.url, "data:")) for url in asked)

    asked.clear()
    dwmb.evaluate("heuristic", tiers=1, episodes=2, replay=tmp_path / "out.html")
    page.goto((tmp_path / "out.html").as_uri() + "?episode=1")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_label("Episode", exact=True)).to_have_value("2")
    expect(page.locator("#viewer canvas").first).to_be_visible()
    assert_accessible(page)
    assert all(url.startswith(("file:", "data:")) for url in asked)
