import { expect, test } from 'vitest'
import { breakingChanges } from '../support/api-changes.ts'

const reference = (name) => ({ $ref: `#/components/schemas/${name}` })
const json = (name) => ({ content: { 'application/json': { schema: reference(name) } } })
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] })

const note = () => ({
  type: 'object',
  required: ['text'],
  properties: {
    text: { type: 'string', maxLength: 10 },
    level: orNull({ type: 'string', enum: ['low', 'high'] }),
    rank: { type: 'integer', minimum: 0, default: 1 },
    tags: { type: 'array', items: { type: 'string' } },
  },
})

function describeApi() {
  const [sent, reply] = [note(), note()]
  sent.properties.replies = { type: 'array', items: reference('Sent') }
  const operation = {
    operationId: 'addNote',
    security: [],
    parameters: [{ name: 'dryRun', in: 'query', required: false, schema: { type: 'boolean' } }],
    requestBody: { required: false, ...json('Sent') },
    responses: { 201: json('Reply') },
  }
  const paths = { '/notes/': { post: operation } }
  const document = { paths, components: { schemas: { Sent: sent, Reply: reply } } }
  return {
    document,
    paths,
    operation,
    sent,
    reply,
    input: sent.properties,
    output: reply.properties,
  }
}

function changesAfter(edit) {
  const api = describeApi()
  edit(api)
  return breakingChanges(describeApi().document, api.document)
}

test.each([
  ['was removed', ({ paths }) => delete paths['/notes/']],
  ['has another operationId', ({ operation }) => (operation.operationId = 'createNote')],
  ['now needs a sign-in', ({ operation }) => delete operation.security],
  ['query.dryRun was removed', ({ operation }) => operation.parameters.pop()],
  ['query now requires dryRun', ({ operation }) => (operation.parameters[0].required = true)],
  ['now requires a body', ({ operation }) => (operation.requestBody.required = true)],
  ['body is no longer application/json', ({ operation }) => delete operation.requestBody],
  ['no longer answers 201', ({ operation }) => (operation.responses = { 200: json('Reply') })],
  ['body.rank was removed', ({ input }) => delete input.rank],
  ['body now requires rank', ({ sent }) => sent.required.push('rank')],
  ['body now refuses other fields', ({ sent }) => (sent.additionalProperties = false)],
  ['body.text has a lower maxLength', ({ input }) => (input.text.maxLength = 9)],
  ['body.text has another pattern', ({ input }) => (input.text.pattern = '^a')],
  ['body.text is now limited to some values', ({ input }) => (input.text.enum = ['a'])],
  ['body.rank has a higher minimum', ({ input }) => (input.rank.minimum = 1)],
  ['body.rank has another default', ({ input }) => (input.rank.default = 2)],
  ['body.rank no longer takes integer', ({ input }) => (input.rank.type = 'string')],
  ['body.level no longer takes null', ({ input }) => input.level.anyOf.pop()],
  ['body.level has lost the value high', ({ input }) => input.level.anyOf[0].enum.pop()],
  ['body.tags[] has a lower maxLength', ({ input }) => (input.tags.items.maxLength = 50)],
  ['201.tags was removed', ({ output }) => delete output.tags],
  ['201 may now lack text', ({ reply }) => reply.required.pop()],
  ['201.text may now be null', ({ output }) => (output.text = orNull(output.text))],
  ['201.rank may now be number', ({ output }) => (output.rank.type = 'number')],
  ['201.level has lost the value high', ({ output }) => output.level.anyOf[0].enum.pop()],
])('it is found that an operation %s', (change, edit) => {
  expect(changesAfter(edit)).toContain(`POST /notes/ ${change}`)
})

test.each([
  ['an operation', ({ paths, operation }) => (paths['/other/'] = { get: operation })],
  ['an optional input', ({ input }) => (input.extra = { type: 'string' })],
  ['a longer input', ({ input }) => delete input.text.maxLength],
  ['an input that may be null', ({ input }) => (input.text.type = ['string', 'null'])],
  ['fractions in an input', ({ input }) => (input.rank.type = 'number')],
  ['a value of an input', ({ input }) => input.level.anyOf[0].enum.push('urgent')],
  ['a value of a reply', ({ output }) => output.level.anyOf[0].enum.push('urgent')],
  ['a field that a reply always has', ({ reply }) => reply.required.push('rank')],
  ['a reply that is never null', ({ output }) => output.level.anyOf.pop()],
])('%s may be added', (_, edit) => {
  expect(changesAfter(edit)).toEqual([])
})
