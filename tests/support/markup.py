"""Reading a server's pages without a browser."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_VOID = {"meta", "link", "input", "img", "br", "hr"}


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("page")]

    def handle_starttag(self, tag, attributes):
        node = SubElement(self.open[-1], tag, {name: value or "" for name, value in attributes})
        if tag not in _VOID:
            self.open.append(node)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        SubElement(self.open[-1], "characters").text = data


def parse(response):
    """The page's `main`, to be searched with ElementTree's paths."""
    builder = _Builder()
    builder.feed(response.text)
    return builder.open[0].find(".//main")


def words(node):
    return " ".join("".join(node.itertext()).split())


def with_class(node, name):
    return [inner for inner in node.iter() if name in inner.get("class", "").split()]
