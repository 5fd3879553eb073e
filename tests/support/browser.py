"""Chromium, through Playwright."""

import math
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

PASSWORD = "a rope and ten torches"
# The shell is Chromium without its windows, and needs far less CPU time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PHONE = {"width": 375, "height": 740}
AXE = Path(__file__).parent / "vendor/axe-core/axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
HANDS_ON_BROWSER = pytest.StashKey()  # whether the next test takes over this one's
_RUNNING = pytest.StashKey()


@pytest.fixture
def browser(request, pytestconfig):
    """Chromium with nothing open. A file's tests share one, for as long as each needs it."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path:
        pytest.skip("Needs Chromium on PATH: apt-get install chromium-headless-shell")
    if _RUNNING not in pytestconfig.stash:
        with ExitStack() as stack:
            chromium = stack.enter_context(sync_playwright()).chromium.launch(executable_path=path)
            pytestconfig.stash[_RUNNING] = chromium, stack.pop_all()
    chromium, _ = pytestconfig.stash[_RUNNING]
    yield chromium
    if not (request.node.stash.get(HANDS_ON_BROWSER, False) and _closed_everything(chromium)):
        stop_browser(pytestconfig)


def _closed_everything(chromium):
    from playwright.sync_api import Error

    try:
        for context in chromium.contexts:
            for routing in (context, *context.pages):
                routing.unroute_all(behavior="ignoreErrors")
            context.close()
        chromium.new_context().close()  # Playwright raises a listener's late error at its next call
    except Error:
        return False
    return True


def stop_browser(config):
    """While Playwright runs, its event loop blocks Django's ORM and async tests."""
    if _RUNNING in config.stash:
        _, stack = config.stash[_RUNNING]
        del config.stash[_RUNNING]
        stack.close()


@pytest.fixture
def page(browser):
    """A page that fails its test on an uncaught script error or a Content-Security-Policy violation."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    problems = []
    page = browser.new_context(viewport={"width": 1280, "height": 800}).new_page()
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
    yield page
    assert problems == []


class Line:
    """Carries a page's requests to one address, and fails as told.

    Make it before the page loads. Chromium takes a moment to apply a route to a page that is already open.
    """

    def __init__(self, page, address):
        self.mend()
        page.route(address, lambda route: self._carry(route))

    def mend(self):
        self._delivers, self._failures = True, 0

    def cut(self):
        self._delivers, self._failures = False, math.inf

    def lose_answers(self, count=math.inf):
        self._delivers, self._failures = True, count

    def _carry(self, route):
        if not self._failures:
            return route.continue_()
        self._failures -= 1
        if self._delivers:
            route.fetch()
        return route.abort()


def sign_up(page, site, username, display_name=None):
    page.goto(f"{site.url}/accounts/signup/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Display name").fill(display_name or username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Sign out").wait_for()


def assert_accessible(page):
    """axe finds no breach of WCAG 2.2 AA, and the page doesn't scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Describing each element that passes, and sending all that here, would take longer than the checks.
    options = {"runOnly": WCAG_AA, "preload": False, "resultTypes": ["violations"]}
    violations = page.evaluate("async options => (await axe.run(options)).violations", options)
    breaches = [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not breaches, f"{page.url}\n" + "\n".join(breaches)
    overflow = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    assert overflow <= 0, f"{page.url} scrolls sideways by {overflow} px"


def choose_from_menu(page, label):
    header = page.get_by_role("navigation", name="Main")
    header.get_by_role("button", name="Menu").click()
    header.get_by_role("link", name=label).click()
