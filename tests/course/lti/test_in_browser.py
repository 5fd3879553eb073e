from urllib.parse import urlencode

import pytest

from course.lti.models import Platform, RegistrationLink
from tests.support.browser import assert_accessible
from tests.support.lms import INSTRUCTOR, Lms


@pytest.fixture
def lms(live_server, monkeypatch):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    lms = Lms(live_server.url)  # localhost and 127.0.0.1 are two sites to a browser
    yield lms
    lms.close()


@pytest.mark.any_database
def test_links_are_placed_and_opened_with_third_party_cookies_blocked(course, lms, page):
    page.context.new_cdp_session(page).send(
        "Network.setCookieControls",
        {
            "enableThirdPartyCookieRestriction": True,
            "disableThirdPartyCookieMetadata": True,
            "disableThirdPartyCookieHeuristics": True,
        },
    )
    frame = page.frame_locator("iframe")
    page.goto(f"{lms.url}/course?" + urlencode({"frame": lms.click("t1", [INSTRUCTOR], picking=True)}))
    frame.get_by_label("Module 2:").check()
    frame.get_by_role("button", name="Place in my course").click()
    frame.get_by_text("Placed").wait_for()
    assert page.context.cookies() == []

    item = lms.placed[0]["custom"]["item"]
    page.goto(f"{lms.url}/course?" + urlencode({"frame": lms.click(name="Wren Alder", item=item)}))
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open Trapwise in a new tab").click()
    tab = opened.value
    tab.get_by_role("heading", name="Welcome, Wren Alder").wait_for()
    assert_accessible(tab)
    tab.get_by_role("button", name="Create my account").click()
    tab.get_by_role("heading", name="Roll for Perception", level=1).wait_for()
    assert course.cohort.memberships.learners().get().name == "Wren Alder"


@pytest.mark.any_database
def test_an_lms_registers_in_a_frame_and_is_told_to_close_it(lms, teacher, page):
    token = RegistrationLink(name="Campus Moodle", issued_by=teacher).issue()
    page.goto(f"{lms.url}/course?" + urlencode({"frame": lms.open_link(f"{lms.tool}/lti/register/{token}/")}))
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Register").click()
    frame.get_by_role("heading", name="Campus Moodle is registered").wait_for()
    page.frames[1].wait_for_load_state()
    frame.get_by_role("button", name="Back to the LMS").click()
    page.locator("iframe").wait_for(state="detached")
    assert Platform.objects.get().issuer.url == lms.url
