"""Short ways to write a schema. All of them pass Ajv's strict mode."""

ANYTHING = {}
NULL = {"type": "null"}
FLAG = {"type": "boolean"}
TEXT = {"type": "string"}
INTEGER = {"type": "integer"}


def ref(name, file=""):
    return {"$ref": f"{file and f'{file}.json'}#/$defs/{name}"}


def enum(values):
    values = list(values)
    return {"const": values[0]} if len(values) == 1 else {"enum": values}


def integer(low, high=None):
    return INTEGER | {"minimum": low} | ({} if high is None else {"maximum": high})


def array(items, fewest=None, most=None):
    sizes = {key: size for key, size in {"minItems": fewest, "maxItems": most}.items() if size}
    return {"type": "array", "items": items, **sizes}


def any_of(*schemas):
    return {"anyOf": list(schemas)}


def or_null(schema):
    if isinstance(schema.get("type"), str):
        return schema if schema == NULL else schema | {"type": [schema["type"], "null"]}
    return any_of(schema, NULL)


def closed(properties, required=None):
    """An object with no other keys. All are required, unless `required` lists which."""
    required = list(properties if required is None else required)
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": required} if required else {})


def described(description, schema):
    return {"description": description} | schema if description else schema
