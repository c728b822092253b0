"""Check a configuration against its schema, and give each number one spelling."""

import math
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match

from spinfer.errors import SpinferError
from spinfer.sources import SUITE

Config = dict[str, Any]


def checked(config: Config) -> Config:
    schema = yaml.safe_load((SUITE / "workflow/schemas/config.schema.yaml").read_text())
    config = _normalised(config, schema)
    if error := best_match(Draft202012Validator(schema).iter_errors(config)):
        raise SpinferError(_explain(error))
    return config


def _normalised(value: Any, schema: dict[str, Any]) -> Any:
    """YAML reads 1e4 as text, and --config so reads every nested value."""
    types = schema.get("type", [])
    types = [types] if isinstance(types, str) else types
    if isinstance(value, dict):
        others = schema.get("additionalProperties") or {}
        known = schema.get("properties", {})
        return {str(key): _normalised(item, known.get(key, others)) for key, item in value.items()}
    if isinstance(value, list):
        items = [_normalised(item, schema.get("items", {})) for item in value]
        fixed_length = "maxItems" in schema
        return [item for k, item in enumerate(items) if fixed_length or item not in items[:k]]
    numeric = {"number", "integer"} & set(types)
    if isinstance(value, str):
        if "boolean" in types and value.lower() in ("true", "false"):
            return value.lower() == "true"
        if "null" in types and value in ("null", "None"):
            return None
        if numeric:
            with suppress(ValueError):
                value = int(value) if value.isdigit() else float(value)
    if isinstance(value, float):
        value = int(value) if value.is_integer() else value if math.isfinite(value) else str(value)
    return str(value) if type(value) is int and "string" in types and not numeric else value


def _explain(error: ValidationError) -> str:
    path = [str(key) for key in error.absolute_path if not isinstance(key, int)]
    if error.validator != "additionalProperties":
        return f"{'.'.join(path)}: {error.message}"
    known = list(error.schema["properties"])
    unknown = next(key for key in error.instance if key not in known)
    guess = get_close_matches(unknown, known, 1)
    hint = f"did you mean {guess[0]}?" if guess else f"the keys here are {', '.join(known)}"
    return f"unknown key {'.'.join([*path, unknown])}; {hint}"
