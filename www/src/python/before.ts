// Pyodide refuses a classic worker, which it knows by this function. It has no use for it here, and nor has anyone.
Object.assign(globalThis, { importScripts: undefined });

export {};
