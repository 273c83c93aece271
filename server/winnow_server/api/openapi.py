"""The OpenAPI description, made from the types that validate requests."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from winnow_model.schema import MAX_CHARACTERS
from winnow_server.api.messages import MAX_ITEMS, MAX_MEGABYTES, ErrorResponse


class Operation(NamedTuple):
    method: str
    path: str
    name: str
    summary: str | None
    takes: type | None
    gives: type


def describe(operations: Sequence[Operation], version: str) -> dict[str, Any]:
    shapes = [ErrorResponse, *(shape for one in operations for shape in (one.takes, one.gives) if shape)]
    references, schemas = msgspec.json.schema_components(shapes, ref_template="#/components/schemas/{name}")
    content = {
        shape: {"content": {"application/json": {"schema": reference}}}
        for shape, reference in zip(shapes, references, strict=True)
    }
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        entry: dict[str, Any] = {
            "operationId": operation.name,
            "summary": operation.summary,
            "responses": {
                "200": {"description": "Done.", **content[operation.gives]},
                "default": {"description": "Refused or failed.", **content[ErrorResponse]},
            },
        }
        if operation.takes:
            entry["requestBody"] = {"required": True, **content[operation.takes]}
        paths.setdefault(operation.path, {})[operation.method.lower()] = entry
    limits = f"{MAX_ITEMS:,} items, {MAX_CHARACTERS:,} characters each, {MAX_MEGABYTES} MB in all"
    return {
        "openapi": "3.1.0",
        "info": {"title": "Winnow", "version": version, "description": f"A request may hold {limits}."},
        "paths": paths,
        "security": [{}, {"token": []}],
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
