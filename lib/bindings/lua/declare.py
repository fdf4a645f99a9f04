"""The C interface for LuaJIT, whose FFI reads C itself; and words for its kinds of thing."""
from api import Api

KINDS = {"arm": "HM_ARM_", "awaits": "HM_AWAITS_", "event": "HM_EVENT_", "form": "HM_FEATURE_",
         "intent": "HM_INTENT_", "layout": "HM_TABLE_", "role": "HM_ROLE_", "status": "HM_ERROR_",
         "unit": "HM_UNIT_", "value": "HM_VALUE_"}
HEADING = "-- Written by lib/bindings/generate.\n"


def files(api: Api) -> dict[str, str]:
    def table(name: str, entries: dict[int, str]) -> str:
        lines = "".join(f'        [{value}] = "{text}",\n' for value, text in entries.items())
        return f"    {name} = {{\n{lines}    }},\n"

    words = "".join(
        table(kind, {each.value: each.name.removeprefix(prefix).lower().replace("_", "-")
                     for each in api.constants if each.name.startswith(prefix)})
        for kind, prefix in KINDS.items())
    meanings = table("meaning", {each.value: each.doc for each in api.constants
                                 if each.name.startswith("HM_ERROR_")})
    declarations = "".join(f"{line.strip()}\n" for line in api.text.splitlines())
    return {"horsemusket/cdef.lua": f"{HEADING}return [==[\n{declarations}]==]\n",
            "horsemusket/words.lua": f"{HEADING}return {{\n{words}{meanings}}}\n"}
