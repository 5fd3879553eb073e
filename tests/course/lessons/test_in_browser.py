from playwright.sync_api import expect

from course.lessons.catalogue import served
from tests.support.browser import PHONE, assert_accessible, sign_up


def test_a_new_learner_reads_a_lesson_and_takes_a_quiz_on_a_phone(page, site):
    page.set_viewport_size(PHONE)
    sign_up(page, site, "reader")
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Course").click()
    page.wait_for_url("**/course/")
    assert_accessible(page)
    page.get_by_role("link", name="Begin the adventure").click()
    page.locator("[data-widget][data-state=ready]").first.wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Mark as read and continue").click()
    page.get_by_role("link", name="Module 1").click()
    page.get_by_role("link", name="Quiz 1").click()
    page.get_by_role("button", name="Start the quiz").click()
    page.wait_for_url("**/attempts/**")

    answer = page.get_by_role("textbox").first
    answer.fill("1,250")
    answer.press("Enter")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect(answer).to_have_value("1,250")
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_role("alert")).to_contain_text("could mean 1250 or 1.250")
    assert_accessible(page)
    answer.fill("1/4")
    page.get_by_role("button", name="Hand in with blanks").click()
    expect(page.get_by_role("heading", name="Not yet")).to_be_visible()
    assert_accessible(page)

    page.emulate_media(color_scheme="dark")
    page.goto(f"{site.url}/progress/")
    expect(page.get_by_text("Best so far").first).to_be_visible()
    assert_accessible(page)

    # A headless browser has no scrollbar. With one, and a long name, Sign out stays beside the brand.
    page.evaluate("document.documentElement.style.marginRight = '17px'")
    page.locator(".account-name").evaluate("name => name.textContent = 'W'.repeat(40)")
    for width in (1184, 1204, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.get_by_role("button", name="Sign out").bounding_box()["y"] < 40, width


def test_every_shipped_lesson_sets_its_maths_and_mounts_its_widgets(page, site):
    course = served().course
    page.set_viewport_size(PHONE)
    for lesson in course.lessons:
        page.goto(site.url + lesson.url)
        expect(page.locator("[data-widget][data-state=ready]")).to_have_count(len(lesson.body.widgets))
        assert page.locator(".maths:not(:has(.katex))").all_inner_texts() == [], lesson.file
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], lesson.file


def test_a_learner_runs_a_sample_answers_a_try_and_looks_a_word_up(page, site):
    page.set_viewport_size(PHONE)
    page.emulate_media(reduced_motion="reduce")
    sign_up(page, site, "runner")
    page.goto(f"{site.url}/course/lessons/the-rules/")
    code = page.get_by_role("textbox", name="sample_1.py")
    code.press("Control+End")
    page.keyboard.insert_text("\nprint('mine', 6 * 7)")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".snippet-result samp")).to_contain_text("mine 42")
    expect(page.frame_locator(".snippet-replay").get_by_role("button", name="The truth")).to_be_enabled()
    saved = page.locator(".sample-bar").get_by_text("Saved", exact=True)
    assert saved.bounding_box()["width"] > 20  # and so not for screen readers alone

    page.get_by_label("The notes leave out").check()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("The cure is to")).to_be_visible()

    word = page.locator("a[data-term=pomdp]")
    word.press("Enter")
    expect(page.get_by_role("dialog", name="POMDP")).to_contain_text("partially observable")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(word).to_be_focused()

    page.reload()
    expect(code).to_contain_text("print('mine', 6 * 7)")
    page.get_by_role("button", name="Reset").click()
    expect(code).not_to_contain_text("mine")
    page.get_by_role("button", name="Undo reset").click()
    expect(code).to_contain_text("mine")
