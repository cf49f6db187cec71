"""One kernel as a WebAssembly object file.

Kernels allocate nothing and call only C's mathematics, so the LLVM that numba writes for them suits any
processor. It is recorded before numba optimises it, which would bake in the size of a pointer.
"""

import math
from collections.abc import Iterator
from typing import Any

from llvmlite import binding
from numba.core import caching, codegen, config

from gameboard.compiled import collector_paused

TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+mutable-globals,+bulk-memory,+sign-ext,+nontrapping-fptoint"
"""Safari has had them all since 16.4."""
_OF_C = {*dir(math), "rint", "round", "fmin", "fmax", "memcpy", "memmove", "memset"}
_RETURNED_NONE = -2
"""Of numba's statuses, this and 0 mean that nothing was raised."""


def retarget() -> None:
    """From now on, this process compiles for WebAssembly. It must not have compiled anything yet."""
    config.OPT = type(config.OPT)(0)  # numba also makes code for this machine, which is never run.
    # The native code on disk has no LLVM to record, and must not be replaced with this.
    caching.FunctionCache.load_overload = caching.FunctionCache.save_overload = lambda *_: None
    add = codegen.CPUCodeLibrary.add_ir_module

    def add_and_record(library: Any, module: Any) -> None:
        vars(library).setdefault("recorded", []).append(str(module))
        add(library, module)

    codegen.CPUCodeLibrary.add_ir_module = add_and_record


@collector_paused()
def lowered(kernel: Any, arguments: tuple[Any, ...], entry: str) -> bytes:
    """The kernel for these types of argument. All that it exports is `entry`."""
    kernel.targetoptions["no_cpython_wrapper"] = True
    kernel.compile(arguments)
    compiled = kernel.overloads[arguments]
    whole = _parsed("")
    for text in dict.fromkeys(_recorded(compiled.library, set())):
        part = _parsed(text)
        for function in part.functions:
            if not function.is_declaration:
                function.linkage = "weak_odr"  # Several parts may define the same helper.
        whole.link_in(part)
    whole.link_in(_parsed(_entry(entry, whole.get_function(compiled.fndesc.llvm_func_name))))
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name != entry:
            value.linkage = "internal"
    code = _optimised(whole)
    called = [function.name for function in whole.functions if function.is_declaration]
    if outside := [name for name in called if not (name.startswith("llvm.") or name in _OF_C)]:
        raise LookupError(f"The kernel {entry} calls {outside}, which a browser does not have.")
    return code


def switchboard(entries: list[str]) -> bytes:
    """The object file with `enter_kernel`, which goes to the entry of that number."""
    declarations = "\n".join(f'declare i32 @"{entry}"(ptr, ptr)' for entry in entries)
    pointers = ", ".join(f'ptr @"{entry}"' for entry in entries)
    text = f"""
        {declarations}
        @entries = internal constant [{len(entries)} x ptr] [{pointers}]
        define hidden i32 @enter_kernel(i32 %number, ptr %slots, ptr %result) {{
            %place = getelementptr ptr, ptr @entries, i32 %number
            %entry = load ptr, ptr %place
            %raised = call i32 %entry(ptr %slots, ptr %result)
            ret i32 %raised
        }}"""
    return _optimised(_parsed(text))


def _recorded(library: Any, seen: set[Any]) -> Iterator[str]:
    """The LLVM of a function, and of all that it calls."""
    if library not in seen:
        seen.add(library)
        yield from getattr(library, "recorded", [])
        for called in library._linking_libraries:
            yield from _recorded(called, seen)


def _entry(name: str, function: Any) -> str:
    """A function that calls this one with arguments from slots of 8 bytes, and returns whether it raised."""
    kinds = [str(argument.type) for argument in function.arguments][2:]
    loads = "\n".join(
        f"%at{slot} = getelementptr i64, ptr %slots, i32 {slot}\n%value{slot} = load {kind}, ptr %at{slot}"
        for slot, kind in enumerate(kinds)
    )
    values = "".join(f", {kind} %value{slot}" for slot, kind in enumerate(kinds))
    return f"""
        declare i32 @"{function.name}"({", ".join(["ptr", "ptr", *kinds])})
        define hidden i32 @"{name}"(ptr %slots, ptr %result) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{function.name}"(ptr %result, ptr %exception{values})
            %unusual = icmp ne i32 %status, 0
            %not_none = icmp ne i32 %status, {_RETURNED_NONE}
            %raised = and i1 %unusual, %not_none
            %answer = zext i1 %raised to i32
            ret i32 %answer
        }}"""


def _machine() -> Any:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple(TRIPLE)
    return target.create_target_machine(features=_FEATURES, opt=3, reloc="pic", codemodel="default")


def _parsed(text: str) -> Any:
    module = binding.parse_assembly(text)
    module.triple, module.data_layout = TRIPLE, str(_machine().target_data)
    return module


def _optimised(module: Any) -> bytes:
    machine, tuning = _machine(), binding.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = binding.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))
