// The content security policy forbids generated code. Set in zod's own global, so that zod itself
// is fetched only by the screens that validate.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
