"""GitHub Classroom's clones: `<slug>-submissions/<slug>-<login or team>/`."""

from grader.sites.download import Claim, Claims, Entry, shared_start
from grader.sites.names import lasting_ids


def read_names(folder: str, entries: list[Entry]) -> Claims:
    """The folder's name stays the student's: a plain folder can look just like this."""
    clones = {i: each for i, each in enumerate(entries) if each.size is None and "-" in each.name}
    names = [each.name for each in clones.values()]
    slug = folder.removesuffix("submissions")
    if not folder.endswith("-submissions") or not any(name.startswith(slug) for name in names):
        slug = shared_start(names, "-")
        if not (slug and len(clones) > 1 and all(".git" in c.holds() for c in clones.values())):
            return {}
    return {
        index: [Claim(student=each.name, site_id=login, ids=lasting_ids(github=login))]
        for index, each in clones.items()
        if (login := each.name.removeprefix(slug)) != each.name
    }
