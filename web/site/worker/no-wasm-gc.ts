/**
 * Keeps Pyodide's two small wasm-gc modules from being compiled, since they crash the tab on iPadOS
 * 18 (WebKit bug 293113). After a `CompileError` Pyodide uses JavaScript in their place. That costs
 * little, so every browser takes the same path. Pyodide compiles one of the modules as it is
 * imported, so this file must be imported first.
 */

/** A name that each of the modules exports. */
const EXPORTS = /Jsv_GetError_import|trampoline_call/;
const MOST_BYTES = 1000;

/** No bytes are no valid module. */
function emptiedIfWasmGc(bytes: BufferSource): BufferSource {
  const isWasmGc = bytes.byteLength < MOST_BYTES && EXPORTS.test(new TextDecoder().decode(bytes));
  return isWasmGc ? new Uint8Array() : bytes;
}

const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(emptiedIfWasmGc(bytes));
WebAssembly.Module = new Proxy(Module, {
  construct: (_, [bytes]) => new Module(emptiedIfWasmGc(bytes)),
});

export {};
