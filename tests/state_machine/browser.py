"""A browser without scripts: it reads pages, and sends their forms as they stand."""

from dataclasses import dataclass
from urllib.parse import urljoin

import httpx
import lxml.html


def words(element):
    return " ".join(element.text_content().split())


def select(element, selector):
    """The words of each match."""
    return [words(found) for found in element.cssselect(selector)]


class Browser:
    def __init__(self, client, wait, story):
        self._client, self._wait, self.story = client, wait, story

    def request(self, method, address, **options):
        return self._wait(self._client.request(method, address, **options))

    def open(self, address, **query):
        response = self.request("GET", address, params=query or None)
        assert response.status_code == 200, address
        return Page.of(self, response)


@dataclass(frozen=True)
class Page:
    browser: Browser
    response: httpx.Response
    root: lxml.html.HtmlElement

    @classmethod
    def of(cls, browser, response):
        return cls(browser, response, lxml.html.document_fromstring(response.text))

    @property
    def text(self):
        return words(self.root.body)

    def select(self, selector):
        return select(self.root, selector)

    def rows_by_student(self, table):
        """The rows of the table with this selector, by the id of the student whom each links to."""
        links = self.root.cssselect(f'{table} tbody th a[href^="/teacher/students/"]')
        return {
            int(link.get("href").split("/")[3]): next(link.iterancestors("tr")) for link in links
        }

    def has_button(self, label):
        return any(text.startswith(label) for text in self.select("button"))

    def press(self, label, fields=None, within="main", status=200):
        """Fill in the form of the first button that starts with `label`, and send it."""
        buttons = self.root.cssselect(f"{within} button")
        button = next((button for button in buttons if words(button).startswith(label)), None)
        assert button is not None, f"No button says {label!r} in: {self.text}"
        form, values = next(button.iterancestors("form")), {}
        for name, value in form.form_values():
            values.setdefault(name, []).append(value)
        if button.get("name"):
            values[button.get("name")] = button.get("value")
        values |= fields or {}
        address = urljoin(str(self.response.url), button.get("formaction") or form.get("action"))
        self.browser.story.append(f"  {label!r} on {self.response.url.path}, with {fields!s:.80}")
        if form.method == "GET":
            response = self.browser.request("GET", address, params=values)
        else:
            # An empty file makes it multipart, as a file box with nothing chosen does.
            files = {"unused": ("", b"")} if form.get("enctype") else None
            response = self.browser.request("POST", address, data=values, files=files)
        page = Page.of(self.browser, response)
        assert response.status_code == status, page.text
        return page
