"""Contracts for import-linter, whose own types can forbid only the packages that someone thought to list."""

import sys
from collections.abc import Iterator

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class _Listing(Contract):
    def faults(self, graph: ImportGraph) -> Iterator[str]:
        raise NotImplementedError

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        faults = sorted(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class StandardLibraryOnly(_Listing):
    """The given modules, and all below them, import no third-party package."""

    modules = fields.SetField(subfield=fields.StringField())

    def faults(self, graph: ImportGraph) -> Iterator[str]:
        allowed = sys.stdlib_module_names | set(self.session_options["root_packages"])
        for module in _matching(graph, self.modules):
            for importer in {module, *graph.find_descendants(module)}:
                for imported in graph.find_modules_directly_imported_by(importer):
                    if imported.partition(".")[0] not in allowed:
                        yield f"{importer} imports {imported}"


class SeparateFolders(_Listing):
    """Each folder in `container` is imported only from within itself, and by the given modules."""

    container = fields.StringField()
    importers = fields.SetField(subfield=fields.StringField())

    def faults(self, graph: ImportGraph) -> Iterator[str]:
        allowed = _matching(graph, self.importers)
        for folder in filter(graph.find_children, graph.find_children(self.container)):
            inside = {folder, *graph.find_descendants(folder)}
            for module in inside:
                for importer in graph.find_modules_that_directly_import(module) - inside - allowed:
                    yield f"{importer} imports {module}"


def _matching(graph: ImportGraph, patterns: set[str]) -> set[str]:
    found = {pattern: graph.find_matching_modules(pattern) for pattern in patterns}
    if unmatched := [pattern for pattern, modules in found.items() if not modules]:
        raise ValueError(f"No module matches {', '.join(unmatched)}.")
    return set().union(*found.values())
