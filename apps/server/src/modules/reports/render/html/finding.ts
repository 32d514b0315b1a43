import { spansOfTexts } from '@drydock/contracts/markdown'
import { anchorOf } from '../finding-links.ts'
import { pictureAt } from '../pictures.ts'
import type { Finding, Report } from '../report-data.ts'
import { codeBlock, fromMarkdown, linked, markup, type Content } from './markup.ts'
import { badge, bullets, facts, standing } from './pieces.ts'

export const titleOf = ({ reference, name }: Finding) => `${reference} ${name}`

type Decision = Omit<Finding['retests'][number], 'verdict'>

export function findingArticle(finding: Finding, report: Report) {
  const { labels } = report.data
  const {
    firstPlaces,
    morePlaces,
    placeHistory,
    screenshots,
    requests,
    references,
    retests,
    deadline,
    deadlineState,
  } = finding
  const part = (title: string, items: unknown[], content: Content) =>
    items.length > 0 && markup`<h4>${title}</h4>${content}`
  const message = (title: string, text: string, highlights: string[]) =>
    text && markup`<h5>${title}</h5>${codeBlock(text, spansOfTexts(text.trimEnd(), highlights))}`

  const decision = (outcome: string, { date, author, comment }: Decision) =>
    markup`<p class="decision"><strong>${outcome}</strong> – ${date}${author && `, ${author}`}</p>${fromMarkdown(comment, report, 5)}`

  const screenshot = ({ name, picture, caption }: Finding['screenshots'][number]) => {
    const src = pictureAt(picture, report) && picture
    return markup`<figure>${src && markup`<img src="${src}" alt="${name}">`}<figcaption data-label="${labels.figure}">${caption}</figcaption></figure>`
  }

  return markup`<article id="${anchorOf(finding)}"><h3>${titleOf(finding)}</h3>${[
    facts([
      [labels.severity, badge(finding)],
      ['CVSS', `${finding.cvssScore} \u00a0${finding.cvssVector}`.trim()],
      [labels.cvssEnvironmental, finding.cvssEnvironmentalScore],
      [labels.status, finding.verdict],
      ...finding.earlier.map((then): [string, Content] => [
        `${labels.version} ${then.label}`,
        standing(then),
      ]),
      [labels.places, finding.placeProgress],
      [labels.found, finding.found],
      [labels.deadline, deadline && deadlineState ? `${deadline} (${deadlineState})` : deadline],
      [labels.closed, finding.closed],
      [labels.acceptance, finding.acceptance],
      ['CVE', finding.cve.join(', ')],
      ['CWE', finding.cwe.join(', ')],
      ...finding.fields.map(({ name, value }): [string, string] => [name, value]),
      [labels.number, finding.hasReference && `#${finding.number}`],
    ]),
    part(labels.assets, firstPlaces, [
      morePlaces && markup`<p><a href="#places-of-${anchorOf(finding)}">${morePlaces}</a></p>`,
      bullets(
        firstPlaces.map(({ label, fixedVersion, note, results }) => [
          label,
          fixedVersion && ` (${labels.fixedIn} ${fixedVersion})`,
          note && markup` – <strong>${note}</strong>`,
          results.map(({ title, evidence }) => [
            title && markup`<p>${title}</p>`,
            codeBlock(evidence),
          ]),
        ]),
      ),
    ]),
    finding.sections.map(
      ({ title, text }) => markup`<h4>${title}</h4>${fromMarkdown(text, report, 5)}`,
    ),
    part(labels.screenshots, screenshots, screenshots.map(screenshot)),
    part(
      labels.requests,
      requests,
      requests.map(({ request, response, highlights }) => [
        message(labels.request, request, highlights),
        message(labels.response, response, highlights),
      ]),
    ),
    part(labels.references, references, bullets(references.map(linked))),
    part(
      labels.history,
      retests,
      retests.map((retest) => decision(retest.verdict, retest)),
    ),
    part(
      labels.placeHistory,
      placeHistory,
      placeHistory.map((entry) => decision(entry.change, entry)),
    ),
  ]}</article>\n`
}
