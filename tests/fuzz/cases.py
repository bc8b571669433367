"""What schemathesis makes of the OpenAPI document, with real values mixed in."""

import copy
from contextlib import suppress
from urllib.parse import quote

import hypothesis
import schemathesis
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core.control import SkipTest
from schemathesis.specs.openapi import checks

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def operations(document):
    schema = schemathesis.openapi.from_dict(document)
    found = [result.ok() for result in schema.get_all_operations()]
    return {operation.definition.raw["operationId"]: operation for operation in found}


def generated(operation, seed, count):
    """The bounds and wrong types of every field, then random cases, valid and not."""
    schema = operation.schema
    cases = list(
        schema.iter_coverage_cases(
            operation,
            generation_modes=list(GenerationMode),
            generation_config=schema.config.generation,
        )
    )
    for mode, most in ((GenerationMode.POSITIVE, count), (GenerationMode.NEGATIVE, count // 3)):

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=most,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        with suppress(SkipTest, Unsatisfiable):  # it has nothing that could be wrong
            collect()
    # The others try verbs that the route does not have.
    return [case for case in cases if case.method.upper() == operation.method.upper()]


def mixed(case, route, real, share, chance):
    """A case with about this share of its fields made real, and its fields."""
    path, rest = dict(case.path_parameters), case.body if route.has_body else case.query
    for name in path.keys() & real.keys():
        if chance.random() < max(share, 0.8):
            path[name] = quote(str(real[name]), safe="")
    if isinstance(rest, dict):
        rest = _merged(rest, {k: v for k, v in real.items() if k not in path}, share, chance)
    parts = {"body": rest, "query": case.query} if route.has_body else {"query": rest}
    made = case.operation.Case(path_parameters=path, media_type=case.media_type, **parts)
    return made, path | (rest if isinstance(rest, dict) else {})


def _merged(made_up, real, share, chance):
    if share == 1:
        return copy.deepcopy(real)
    fields = dict(made_up)
    for name, value in real.items():
        if isinstance(value, dict) and isinstance(made_up.get(name), dict):
            fields[name] = _merged(made_up[name], value, share, chance)
        elif chance.random() < share:
            fields[name] = value
    return fields
