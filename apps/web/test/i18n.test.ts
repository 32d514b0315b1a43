import { listOf, phrase, phraseOfIssue, text } from '@drydock/contracts'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { textsIn } from '../../../scripts/languages/collect.mjs'
import { problemsOf } from '../../../scripts/languages/compare.mjs'
import { setCatalog, t, translatePhrase } from '../src/lib/i18n/i18n.ts'

const speakFrench = (catalogue) => setCatalog('fr', new Map(Object.entries(catalogue)))

afterEach(() => setCatalog('en', new Map()))

test('a missing, empty or malformed translation falls back to English', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  speakFrench({ Empty: '', 'Hello {name}': 'Bonjour {nom' })
  expect([t('Missing'), t('Empty'), t('Hello {name}', { name: 'you' })]).toEqual([
    'Missing',
    'Empty',
    'Hello you',
  ])
  expect(warn).toHaveBeenCalledOnce()
  warn.mockRestore()
})

describe('a phrase', () => {
  const tooLong = phraseOfIssue(text(5).safeParse('too long').error.issues[0])
  const tooMany = phraseOfIssue(listOf(text(5), 1).safeParse(['a', 'b']).error.issues[0])

  test.each([
    [tooLong, 'La longueur maximale est 5'],
    [phrase('No status "{name}".', { name: 'a {b} (c)' }), 'Pas de statut « a {b} (c) ».'],
    [phrase('No status "{name}".', { name: 'projects' }), 'Pas de statut « projects ».'],
    [phrase('{count, plural, other {# issues}}', { count: 1234 }), '1\u202f234 constats'],
    [phrase('It failed: {reason}', { reason: phrase('projects') }), 'Échec : projets'],
    [
      phrase('It failed: {reason}', { reason: [tooLong, tooMany] }),
      'Échec : La longueur maximale est 5; The maximum number of entries allowed is 1',
    ],
    [phrase('Nobody translated {this}: it stays'), 'Nobody translated {this}: it stays'],
  ])('%j is translated as %s', (sentence, translation) => {
    speakFrench({
      'The maximum length allowed is {max}': 'La longueur maximale est {max}',
      'No status "{name}".': 'Pas de statut « {name} ».',
      '{count, plural, other {# issues}}': '{count, plural, other {# constats}}',
      'It failed: {reason}': 'Échec : {reason}',
      projects: 'projets',
    })
    expect(translatePhrase(sentence)).toBe(translation)
  })
})

test('a sentence with its values written in fails the check', () => {
  const source = 'invalid(`No project is named ${name}.`)'
  expect(() => [...textsIn('apps/server/src/sample.ts', source)]).toThrow('cannot be translated')
})

test("the catalogues' texts are those for people, not those for logs and programmers", () => {
  const source = `
    t(isNew ? 'Create' : 'Save')
    invalid('No project is named {name}.', { name })
    z.string().max(max, 'The limit is {max}').describe('Text for the reference')
    log.warn({ err }, 'A job failed')
    drydock.ctx.sql.query\`SELECT id FROM issues WHERE name = any\`
    throw new Error('This is a fault')`
  expect([...textsIn('apps/server/src/sample.ts', source)]).toEqual([
    'Create',
    'Save',
    'No project is named {name}.',
    'The limit is {max}',
  ])
})

test('a catalogue fails on unused, missing and mismatched texts', () => {
  const catalogue = { Gone: 'Parti', Empty: '', 'Hi {name}': 'Salut {nom}', Fine: 'Bien' }
  expect(problemsOf(catalogue, ['Empty', 'New', 'Hi {name}', 'Fine'])).toEqual([
    'unused: Gone',
    'missing: Empty',
    'missing: New',
    'other placeholders than the English: Hi {name}',
  ])
})
