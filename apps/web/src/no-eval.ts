// zod probes for `eval` as its first schema is made, and the content security policy reports the
// probe as an error. Setting this by hand, not with `z.config`, keeps zod out of the first script.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
