import { phrase } from '@drydock/contracts'
import { isAboutSecret, isSecretScanner } from '@drydock/contracts/masking'
import { asFoundSecret } from '../../credentials.ts'
import type { JsonFormat } from '../../format.ts'
import { isObject, readShape } from '../../syntax/shape.ts'
import { ScanError, type ScanRecord } from '../../types.ts'
import { createIdentifier } from './identity.ts'
import { assetsOf, dataFlowOf } from './locations.ts'
import { Log, Result, type Invocation, type Rule, type Run } from './schema.ts'
import { cvssScoreIn, scoreOf } from './severity.ts'
import { dataOf, messageOf, tagsOf, titleOf } from './wording.ts'

const LABEL = 'SARIF'
const RESULTS = 'runs.*.results'

function createRuleFinder({ tool }: Run) {
  const components = [...(tool?.extensions ?? []), tool?.driver]
  const rulesById = new Map(
    components.flatMap((component) => component?.rules ?? []).map((rule) => [rule.id, rule]),
  )

  return (result: Result): Rule => {
    const id = result.ruleId ?? result.rule?.id
    const extension = result.rule?.toolComponent?.index
    const component = extension === undefined ? tool?.driver : tool?.extensions?.[extension]
    const indexed = component?.rules?.[result.ruleIndex ?? result.rule?.index ?? -1]
    if (id === undefined || indexed?.id === id) return indexed ?? {}
    return rulesById.get(id) ?? indexed ?? {}
  }
}

function isSkipped({ kind, baselineState, suppressions }: Result): boolean {
  const isSuppressed = suppressions?.some(
    ({ status }) => status !== 'rejected' && status !== 'underReview',
  )
  return (
    kind === 'pass' ||
    kind === 'notApplicable' ||
    baselineState === 'absent' ||
    Boolean(isSuppressed)
  )
}

/** By the standard, a notification of level `error` means that the run failed, whatever else it says. */
const isUnsuccessful = (call: Invocation) =>
  call.executionSuccessful === false ||
  [call.toolExecutionNotifications, call.toolConfigurationNotifications]
    .flat()
    .some((notification) => notification?.level === 'error')

/** By the standard, a run with no `results` at all is one whose tool did not get that far. */
const hasFailed = (run: Run) => !run.results || Boolean(run.invocations?.some(isUnsuccessful))

/** One issue a result. */
export const sarif: JsonFormat = {
  id: 'sarif',
  label: LABEL,
  syntax: 'json',
  assetsAccumulate: false,
  lists: [RESULTS],
  recognises: (document) =>
    isObject(document) && 'runs' in document && ('version' in document || '$schema' in document),
  async read(document, scan) {
    const { version, runs } = readShape(Log, document.outline, LABEL)
    if (version && !version.startsWith('2.1')) {
      throw new ScanError(
        phrase('This is SARIF {value}, and Drydock reads SARIF 2.1.', {
          value: version.slice(0, 32),
        }),
      )
    }
    scan.tool = runs?.[0]?.tool?.driver?.name
    scan.failed = runs?.some(hasFailed) ?? true
    const identify = createIdentifier()

    const readers = runs?.map((run) => ({ run, findRule: createRuleFinder(run) }))

    for await (const { value, path } of document.entries(RESULTS)) {
      const reader = readers?.[Number(path[1])]
      if (!reader) continue
      const { run, findRule } = reader
      const result = readShape(Result, value, LABEL, path)
      const rule = findRule(result)
      const ruleId = result.ruleId ?? result.rule?.id ?? rule.id
      const message = messageOf(result, rule, run)
      const assets = assetsOf(result, run)
      const tool = run.tool?.driver?.name ?? ''
      const record: ScanRecord = {
        identity: identify(tool, ruleId ?? '', result, message, assets),
        ruleId: ruleId ?? null,
        name: titleOf(message, rule),
        score: scoreOf(result, rule),
        cvssScore: cvssScoreIn(result, rule),
        data: dataOf(result, rule, message, ruleId, dataFlowOf(result, run)),
        assets,
        skipped: isSkipped(result),
      }
      const labels = [ruleId, rule.name, ...tagsOf(rule), ...(record.data.cwe ?? [])]
      scan.add(isSecretScanner(tool) || isAboutSecret(labels) ? asFoundSecret(record) : record)
    }
  },
}
