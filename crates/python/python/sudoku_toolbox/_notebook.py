"""The HTML that a notebook shows. Every text is escaped here, as it may come from a stranger."""

import base64
import html


def picture(svg: str, label: str) -> str:
    """As an image, since notebook viewers take inline SVG out."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{html.escape(label)}" src="data:image/svg+xml;base64,{data}">'


def text(words: str, tag: str = "p") -> str:
    """Words with their line breaks, and with no dollar sign taken for mathematics."""
    look = 'class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap; max-width: 40em"'
    return f"<{tag} {look}>{html.escape(words)}</{tag}>" if words else ""
