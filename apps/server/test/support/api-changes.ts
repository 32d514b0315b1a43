// Finds what a newer OpenAPI description takes away from programs written against an older one.

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties']
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties']

const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum)

/** A schema as a list of alternatives, each with one type at most. */
function variantsOf(schema, document) {
  const { $ref, anyOf, oneOf, ...rest } = schema
  const alternatives = $ref
    ? [document.components.schemas[$ref.split('/').at(-1)]]
    : (anyOf ?? oneOf)
  if (alternatives)
    return alternatives.flatMap((one) => variantsOf(one, document).map((v) => ({ ...v, ...rest })))
  if (schema.allOf) throw new Error('The comparison does not know allOf')
  return [schema.type].flat().map((type) => ({ ...schema, type }))
}

/** Whether every value of the type `narrow` has the type `wide`. No type means any. */
const fits = (narrow, wide) =>
  !wide || narrow === wide || (narrow === 'integer' && wide === 'number')

function* narrowedInput(before, after) {
  if (valuesOf(after) && !valuesOf(before)) yield 'is now limited to some values'
  for (const bound of UPPER_BOUNDS)
    if (after[bound] < (before[bound] ?? Infinity)) yield `has a lower ${bound}`
  for (const bound of LOWER_BOUNDS)
    if (after[bound] > (before[bound] ?? -Infinity)) yield `has a higher ${bound}`
  for (const rule of ['pattern', 'format', 'multipleOf'])
    if (after[rule] && after[rule] !== before[rule]) yield `has another ${rule}`
  if ('default' in before && JSON.stringify(before.default) !== JSON.stringify(after.default))
    yield 'has another default'
  if (after.additionalProperties === false && before.additionalProperties !== false)
    yield 'now refuses other fields'
  for (const name of after.required ?? [])
    if (!before.required?.includes(name)) yield `now requires ${name}`
}

function* weakenedOutput(before, after) {
  if (before.format && after.format !== before.format) yield 'has another format'
  for (const name of before.required ?? [])
    if (after.properties?.[name] && !after.required?.includes(name)) yield `may now lack ${name}`
}

function* variantChanges(before, after, at, walk) {
  for (const value of valuesOf(before) ?? []) {
    if (valuesOf(after)?.includes(value) === false) yield `${at} has lost the value ${value}`
  }
  for (const change of (walk.isInput ? narrowedInput : weakenedOutput)(before, after))
    yield `${at} ${change}`
  for (const [name, field] of Object.entries(before.properties ?? {})) {
    const kept = after.properties?.[name]
    if (kept) yield* schemaChanges(field, kept, `${at}.${name}`, walk)
    else yield `${at}.${name} was removed`
  }
  for (const part of ['items', 'additionalProperties', 'propertyNames']) {
    if (typeof before[part] !== 'object' && typeof after[part] !== 'object') continue
    if (before[part] === false || after[part] === false) continue
    yield* schemaChanges(before[part] ?? {}, after[part] ?? {}, `${at}[]`, walk)
  }
}

function* schemaChanges(before, after, at, outer) {
  // A schema may contain itself, as a filter does.
  if (outer.within.some((pair) => pair.before === before && pair.after === after)) return
  const walk = { ...outer, within: [...outer.within, { before, after }] }
  const olds = variantsOf(before, walk.older)
  const news = variantsOf(after, walk.newer)
  const matches = (old, next) =>
    walk.isInput ? fits(old.type, next.type) : fits(next.type, old.type)

  for (const old of olds) {
    const candidates = news
      .filter((next) => matches(old, next))
      .map((next) => [...variantChanges(old, next, at, walk)])
    const [closest] = candidates.toSorted((a, b) => a.length - b.length)
    if (closest) yield* closest
    else if (walk.isInput) yield `${at} no longer takes ${old.type ?? 'any type'}`
  }
  for (const next of walk.isInput ? [] : news)
    if (!olds.some((old) => matches(old, next))) yield `${at} may now be ${next.type ?? 'any type'}`
}

function* contentChanges(before, after, at, walk) {
  for (const [mediaType, { schema = {} }] of Object.entries(before?.content ?? {})) {
    const kept = after?.content?.[mediaType]
    if (kept) yield* schemaChanges(schema, kept.schema ?? {}, at, walk)
    else yield `${at} is no longer ${mediaType}`
  }
}

function* parameterChanges(olds = [], news = [], walk) {
  const find = (list, wanted) =>
    list.find((one) => one.name === wanted.name && one.in === wanted.in)
  for (const old of olds) {
    const kept = find(news, old)
    if (kept) yield* schemaChanges(old.schema, kept.schema, `${old.in}.${old.name}`, walk)
    else yield `${old.in}.${old.name} was removed`
  }
  for (const next of news)
    if (next.required && !find(olds, next)?.required) yield `${next.in} now requires ${next.name}`
}

function* operationChanges(before, after, documents) {
  if (!after) return yield 'was removed'
  const input = { ...documents, within: [], isInput: true }
  if (after.operationId !== before.operationId) yield 'has another operationId'
  if (before.security?.length === 0 && after.security?.length !== 0) yield 'now needs a sign-in'
  yield* parameterChanges(before.parameters, after.parameters, input)
  if (after.requestBody?.required && !before.requestBody?.required) yield 'now requires a body'
  yield* contentChanges(before.requestBody, after.requestBody, 'body', input)
  for (const [status, response] of Object.entries(before.responses)) {
    const kept = after.responses[status]
    if (kept) yield* contentChanges(response, kept, status, { ...input, isInput: false })
    else yield `no longer answers ${status}`
  }
}

/** One sentence for each change that could break a program. Additions are not among them. */
export const breakingChanges = (older, newer) =>
  Object.entries(older.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) =>
      [...operationChanges(before, newer.paths[path]?.[method], { older, newer })].map(
        (change) => `${method.toUpperCase()} ${path} ${change}`,
      ),
    ),
  )
