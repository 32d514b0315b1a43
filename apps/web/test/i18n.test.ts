import { afterEach, describe, expect, test, vi } from 'vitest'
import { textsIn } from '../../../scripts/languages/collect.mjs'
import { problemsOf } from '../../../scripts/languages/compare.mjs'
import { setCatalog, t, translateSentence } from '../src/lib/i18n.ts'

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

describe('a finished sentence', () => {
  test.each([
    ['The maximum length allowed is 64', 'La longueur maximale est 64'],
    ['The status "a {b} (c)" does not exist.', 'Le statut « a {b} (c) » n’existe pas.'],
    ['The status "Open" does not exist.', 'Le statut « Open » n’existe pas.'],
    ['1,234 issues use it.', '1\u202f234 constats l’utilisent.'],
    ['One issue uses it.', '1 constat l’utilise.'],
    ["You've reached your limit of projects", 'Limite de projets atteinte'],
    ['It failed: The maximum length allowed is 5', 'Échec : La longueur maximale est 5'],
    ['It failed: twice', 'Deux échecs'],
    ['Nobody translated {this}: it stays', 'Nobody translated {this}: it stays'],
  ])('%s is translated as %s', (sentence, translation) => {
    speakFrench({
      'The maximum length allowed is {max}': 'La longueur maximale est {max}',
      'The status "{name}" does not exist.': 'Le statut « {name} » n’existe pas.',
      '{count, plural, one {One issue uses} other {# issues use}} it.':
        '{count, plural, one {# constat l’utilise} other {# constats l’utilisent}}.',
      "You've reached your limit of {feature}": 'Limite de {feature} atteinte',
      'It failed: {reason}': 'Échec : {reason}',
      'It failed: twice': 'Deux échecs',
      '{failure}: {reason}': '{failure} : {reason}',
      '{broken': 'cassé',
      projects: 'projets',
      Open: 'Ouvert',
    })
    expect(translateSentence(sentence)).toBe(translation)
  })
})

test("the catalogues' texts are those for people, not those for logs and programmers", () => {
  const source = `
    t(isNew ? 'Create' : 'Save')
    invalid('No project is named {name}.', { name })
    z.string().max(max, \`The limit is \${max}\`).describe('Text for the reference')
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
