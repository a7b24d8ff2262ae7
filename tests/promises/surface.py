"""The public surface as lines of facts: the Python API, the flags and the OpenAPI schema.

A release adds its facts to tests/golden/surface.txt with `python -m tests.promises.surface`.
No line is ever taken out.
"""

import inspect
from pathlib import Path

import typer

import splashbox
import splashbox.envs
from splashbox.cli.main import app
from splashbox.envs.against_bots import AgainstBots
from splashbox.envs.all_seats import AllSeats
from splashbox.envs.episode import Episode
from splashbox.envs.openspiel.parameters import defaults
from splashbox.games import GAMES
from splashbox.ice import overview as ice
from splashbox.pond import overview as pond
from splashbox.server import openapi
from splashbox.server.statuses import STATUSES

SNAPSHOT = Path(__file__).parents[1] / "golden/surface.txt"


def released():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def surface():
    return {*python(), *environments(), *codes(), *flags(), *routes()}


def python():
    for module in (splashbox, splashbox.envs):
        for name in module.__all__:
            yield from _thing(f"{module.__name__}.{name}", getattr(module, name))
    for part in (ice.Hole, pond.Piece, pond.Field, pond.Lean):
        yield from _thing(f"a view's {part.__name__}", part)


def environments():
    for maker in (Episode, AllSeats, AgainstBots):
        yield from _signature(f"env options of {maker.__name__}", maker)
    for game in GAMES:
        parameters = defaults(GAMES[game]).items()
        yield from (f"splashbox_{game}({key}={value!r})" for key, value in parameters)
        encoding = splashbox.envs.encoding(splashbox.new_game(game))
        yield f"{game}_v0 observes {encoding.size} numbers, and has {len(encoding.events)} actions"


def codes():
    yield from (f"denial {code}: {status}" for code, status in STATUSES.items())
    for name, game in GAMES.items():
        yield from (f"{name} refusal {code}" for code in game.refusals)
        yield from (f"{name} preset {preset}" for preset in game.presets)
        yield from (f"{name} rule {key} = {value}" for key, value in game.classic.to_json().items())


def _thing(name, value):
    yield name
    if inspect.isfunction(value):
        yield from _signature(name, value)
    elif inspect.isclass(value):
        yield from (
            f"{name} is a {base.__name__}" for base in value.__mro__ if issubclass(base, Exception)
        )
        ours = [base for base in value.__mro__ if getattr(base, "_is_protocol", False)] or [value]
        for member in {name for base in ours for name in vars(base) if not name.startswith("_")}:
            yield from _thing(f"{name}.{member}", getattr(value, member))


def _signature(name, function):
    required = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is not parameter.VAR_KEYWORD:
            where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
            if parameter.default is parameter.empty:
                required.append(parameter.name)
            else:
                yield f"{name}({where}: {parameter.name}={parameter.default!r})"
    yield f"{name} requires ({', '.join(required)})"


def flags():
    main = typer.main.get_command(app)
    for name, command in {"": main, **main.commands}.items():
        required = [parameter.opts[0] for parameter in command.params if parameter.required]
        yield f"splashbox {name} requires ({', '.join(required)})"
        for parameter in command.params:
            yield from (f"splashbox {name} {option}" for option in parameter.opts)


def routes():
    document = openapi.document()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if operation.get("x-private"):
                continue
            route = f"{method.upper()} {path}"
            yield f"{route} is {operation['operationId']}, under {operation.get('tags')}"
            for parameter in operation.get("parameters", []):
                if not parameter.get("x-private"):
                    yield f"{route} {parameter['in']} {parameter['name']}"
            bodies = {"takes": operation.get("requestBody", {})} | operation["responses"]
            for role, body in bodies.items():
                for content in body.get("content", {}).values() if role[0] in "t2" else ():
                    yield from _shape(f"{route} {role}", content["schema"])
    for name, schema in document["components"]["schemas"].items():
        if schema.get("x-private"):
            continue
        if schema.get("additionalProperties") is False:  # Only requests are closed.
            yield f"{name} requires ({', '.join(sorted(schema.get('required', [])))})"
        else:
            for key in schema.get("required", []):
                if not schema["properties"][key].get("x-private"):
                    yield f"{name} always has {key}"
        yield from _shape(name, schema)


def _shape(place, schema):
    if kind := schema.get("$ref", "").rpartition("/")[2] or schema.get("type"):
        yield f"{place}: {kind}"
    yield from (f"{place} may be {value}" for value in schema.get("enum", []))
    for choice in schema.get("anyOf", []):
        yield from _shape(place, choice)
    for key, member in schema.get("properties", {}).items():
        if not member.get("x-private"):
            yield from _shape(f"{place}.{key}", member)
    if "items" in schema:
        yield from _shape(f"{place}[]", schema["items"])


if __name__ == "__main__":
    SNAPSHOT.write_bytes("".join(f"{line}\n" for line in sorted(released() | surface())).encode())
