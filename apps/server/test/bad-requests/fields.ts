// Finds every field of a schema, and the means to put a value there.
import { z } from 'zod'

const DEEPEST = 5

const EXAMPLES = { string: 'a', integer: 1, number: 1, boolean: true, array: [] }

/** Each is `{path, schema, put}`. `put(input, value)` gives a copy of the input with that value. */
export function fieldsOf(zodSchema) {
  const root = z.toJSONSchema(zodSchema, { io: 'input', unrepresentable: 'any' })

  function branchesOf(schema) {
    if (schema.$ref === '#') return branchesOf(root)
    if (schema.$ref) return branchesOf(root.$defs[schema.$ref.split('/').at(-1)])
    return (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.flatMap(branchesOf) ?? [schema]
  }

  /** Something valid, so that only the spoilt field is wrong. */
  function exampleOf(declared) {
    const [schema] = branchesOf(declared)
    if (schema.type !== 'object') return schema.const ?? schema.enum?.[0] ?? EXAMPLES[schema.type]
    const required = schema.required ?? []
    return Object.fromEntries(
      required.map((key) => [key, exampleOf(schema.properties?.[key] ?? {})]),
    )
  }

  function childrenOf(schema) {
    const asObject = (input) => (input?.constructor === Object ? input : exampleOf(schema))
    const properties = { ...schema.properties }
    if (typeof schema.additionalProperties === 'object')
      properties.anyKey = schema.additionalProperties
    const members = Object.entries(properties).map(([key, child]) => ({
      key,
      child,
      change: (input, edit) => ({ ...asObject(input), [key]: edit(asObject(input)[key]) }),
    }))
    const item = { key: 0, child: schema.items, change: (input, edit) => [edit(input?.[0])] }
    return schema.items ? [item] : members
  }

  function walk(declared, path, reach) {
    const put = (input, value) => reach(input, () => value)
    return branchesOf(declared).flatMap((schema) => [
      { path, schema, put, reach, example: exampleOf(schema) },
      ...(path.length < DEEPEST ? childrenOf(schema) : []).flatMap(({ key, child, change }) =>
        walk(child, [...path, key], (input, edit) => reach(input, (own) => change(own, edit))),
      ),
    ])
  }

  return walk(root, [], (input, edit) => edit(input))
}
