import { beforeAll, expect, test } from 'vitest'
import { button, field, link } from '../support/browser.ts'
import { openIssuesOf } from '../support/demo.ts'
import { useInstances } from '../support/instances.ts'
import { textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()
let demo

beforeAll(async () => {
  demo = await command.startDemo({
    'environment.json': { capabilities: {}, product: { languages: ['ar', 'de'] } },
    'languages/ar.json': { 'Sign in': 'تسجيل الدخول' },
  })
})

async function openIn(language) {
  const page = await open(demo.url)
  await page.goto('/auth?next=/projects')
  const loaded = page.waitForEvent('load')
  await field(page, 'Language').selectOption(language)
  await loaded
  return page
}

test.each([
  ['es', 'Iniciar sesión', 'Rellene el campo de usuario'],
  ['pt', 'Entrar', 'Preencha o campo de login'],
])('the sign-in form and its validation speak %s', async (language, signIn, problem) => {
  const page = await openIn(language)
  await button(page, signIn).click()
  await page.getByText(problem).waitFor()
  expect(await page.evaluate("localStorage.getItem('appLanguage')")).toBe(language)
})

test("French has plurals, dates, numbers and the server's own messages", async () => {
  const page = await openIn('fr')
  await button(page, /^lead/).click()
  await button(page, 'Se connecter').click()
  await openIssuesOf(page, 'Web shop')
  await expect
    .poll(textOf(page.getByRole('list', { name: 'Constats' })))
    .toMatch(/\d+ jours de retard/)
  await link(page, 'Périmètre et dates').click()
  await expect.poll(textOf(page.getByRole('main'))).toMatch(/Date de début \d+ [a-zéû.]+ \d{4}/)

  await link(page, 'Paramètres').click()
  await link(page, 'Statuts').click()
  await button(page, 'Nouveau statut').click()
  await field(page.getByRole('dialog'), 'Nom').fill('Accepted risk')
  await button(page, 'Ajouter le statut').click()
  await expect
    .poll(textOf(page.getByRole('dialog')))
    .toMatch(/Il existe déjà un statut « \w+.risk »/)
})

test("a schema's limit and an import's warning are French, with their values", async () => {
  const page = await openIn('fr')
  await button(page, /^lead/).click()
  await button(page, 'Se connecter').click()
  await openIssuesOf(page, 'Web shop')
  const projectPath = /\/projects\/[^/]+/.exec(page.url())[0]

  await link(page, 'Paramètres').click()
  await link(page, 'Statuts').click()
  await button(page, 'Nouveau statut').click()
  const name = field(page.getByRole('dialog'), 'Nom')
  await name.evaluate((input) => input.removeAttribute('maxlength'))
  await name.fill('x'.repeat(300))
  await button(page, 'Ajouter le statut').click()
  await expect.poll(textOf(page.getByRole('dialog'))).toMatch(/longueur maximale .* \d+/)

  const buffer = Buffer.from('Title,Severity\nOne,odd\nTwo,odd\nThree,High\n')
  const reply = await page.request.post(`/api${projectPath}/imports/`, {
    multipart: { file: { name: 'tracker.csv', mimeType: 'text/csv', buffer } },
  })
  await page.goto(`${projectPath}/imports/${(await reply.json()).id}`)
  await expect
    .poll(textOf(page.getByRole('list', { name: 'Avertissements' })))
    .toMatch(/^Dans la colonne "Severity", "odd" n’est pas .*\(2 fois\)$/)
})

test("the operator's right-to-left language mirrors the page, and falls back to English", async () => {
  const page = await openIn('ar')
  await button(page, 'تسجيل الدخول').waitFor()
  await field(page, 'Password').waitFor()
  expect(await page.locator('html').getAttribute('dir')).toBe('rtl')

  await button(page, /^lead/).click()
  await button(page, 'تسجيل الدخول').click()
  await page.goto(`${await link(page, /Orders service/).getAttribute('href')}/imports?tab=sources`)
  // An Arabic date reads from the right, and must do so as one piece inside an English sentence.
  const [year, month, day] = await page
    .getByText(/Last scan/)
    .first()
    .evaluate(({ firstChild: text }) => {
      const parts = [...text.data.matchAll(/\p{Nd}+/gu)]
      return parts
        .slice(0, 3)
        .toReversed()
        .map(({ index }) => {
          const range = new Range()
          range.setStart(text, index)
          range.setEnd(text, index + 1)
          return range.getBoundingClientRect().x
        })
    })
  expect([year < month, month < day]).toEqual([true, true])
})

test('a right-to-left page does not scroll sideways once its window is narrowed', async () => {
  const page = await openIn('ar')
  await button(page, /^lead/).click()
  await button(page, 'تسجيل الدخول').click()
  await link(page, 'New project').click()
  await field(page, 'Description').waitFor()
  await link(page, 'Projects').first().click()
  await link(page, 'New project').waitFor()
  await page.setViewportSize({ width: 390, height: 844 })
  await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(390)
})

test('a listed language with no file leaves English', async () => {
  const page = await openIn('de')
  await button(page, 'Sign in').waitFor()
  expect(await page.locator('html').getAttribute('lang')).toBe('en')
})
