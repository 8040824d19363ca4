"""Recognises a message that only tells: news of a feature, a result, or an answer about how things are."""

from sayso_core.drafts.finder.markup import Post
from sayso_core.drafts.finder.words import DECIDING, pattern

_READ = 2000
_ANNOUNCING = pattern(r"""
    \b(?:(?:is|are|went|now|it's) (?:now )?live|(?:page|post|site|release) is (?:up|out)
      |now (?:has|have|supports?)|(?:can|may) now
      |just (?:shipped|launched|released)|release notes|changelog|what's new)\b""")
_IS_OVER = pattern(r"""
    \b(?:(?:votes|results) are in|congrat\w+|the winners? (?:is|are|was|were)
      |(?:poll|vote|voting|test|experiment) (?:is |has )?(?:closed|ended|over|wrapped)
      |(?:we|i) (?:chose|went with|ended up))\b""")
_WANTS_FACTS = pattern(r"""
    (?:\w+, |remind me,? )?(?:how (?:does|did|come|is|are)|what (?:happens|does|is the difference)
      |what's the difference|why (?:do|does|did|is|are)
      |(?:which|what) (?!(?:is|was|does|options|choices|alternatives|candidates|approaches|ways|fixes) )
        (?:\w+ )?\w+s (?:\w+s )?(?:are|do|does|can|did|were|will|should we expect))\b.*\?$""")
_OURS_TO_DO = pattern(r"""
    \b(?:fix(?:es)?|solutions|forward|ways? out|(?:we|i) (?:can|could|should)|recommend\w*|lean\w*
      |prefer|your call|decide|pick|choose)\b""")


def doubt(posts: list[Post], number: int) -> int:
    """How much less likely that makes it that the message offers options."""
    post = posts[number]
    text = " ".join(line.text[:_READ] for line in post.lines[:20])[:_READ]
    if "?" in text:
        return 0
    if _ANNOUNCING.search(text) and not DECIDING.search(text):
        return 3
    if (over := _IS_OVER.search(text)) and not _OURS_TO_DO.search(text, over.end()):
        return 4
    asked = posts[number - 1].sentences[-1:] if number and posts[number - 1].author != post.author else []
    return 4 * (any(_WANTS_FACTS.match(each.text) for each in asked) and not _OURS_TO_DO.search(text))
