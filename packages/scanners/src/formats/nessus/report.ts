// Takes the items of either export, and gathers what they say of the scan itself.
import { CHOSEN_PORT, isComplianceCheck, LOGIN, NETWORK } from '../../coverage/needs.ts'
import { NetworkLog } from '../../coverage/network-log.ts'
import { targetOfKey, type HostScope } from '../../coverage/network.ts'
import { hasDefaultPorts, portList } from '../../coverage/ports.ts'
import type { ScanBuilder } from '../../scan-builder.ts'
import type { ScannedAsset, ScanRecord } from '../../types.ts'
import { checkInText, checkRecord, needsOfCheck, type Check } from './compliance.ts'
import { createRecorder, type Item } from './item.ts'

const PING = '10180'
const PORT_RECHECK = '10919'
const PRINTER_NOT_SCANNED = '11933'
const SCAN_INFORMATION = '19506'

/** Local checks failed, ran without an administrator's rights, lacked privileges or lost their login. */
const LOCAL_CHECKS_FAILED = ['21745', '24786', '110385', '117885']

/** Says so of one protocol, while another may have worked. */
const CREDENTIALS_REFUSED = '104410'

export class NessusReport {
  readonly log: NetworkLog
  /** From the policy, which only the XML export has. */
  range: string | undefined
  plugins: string | undefined

  readonly #recordOf = createRecorder()
  readonly #reportingPlugins = new Set<string>()
  readonly #refused = new Set<HostScope>()
  readonly #withLocalFindings = new Set<HostScope>()

  constructor(private readonly scan: ScanBuilder) {
    this.log = new NetworkLog(scan)
  }

  add(item: Item, check: Check | undefined = checkInText(item.description)) {
    const record = this.#recordOf(item)
    const [asset] = record.assets
    const host = this.log.host(item.host ?? '', asset)
    if (asset) this.log.addOpenPort(host, asset)
    this.#note(host, record, item)
    if (!check) return this.scan.add(record)

    this.scan.add(checkRecord(check, record))
    if (check.result === 'PASSED') this.log.addCheck(host, 'passedChecks', needsOfCheck(check))
    // Release 0.1.0 made one issue of the whole audit, which is not fixed while a check fails.
    else this.scan.holdOpen(record)
  }

  noteLogin(host: HostScope, hasWorked: boolean) {
    if (host.login !== 'failed') host.login = hasWorked ? 'worked' : 'none'
  }

  #note(host: HostScope, { ruleId, score }: ScanRecord, { output = '', type }: Item) {
    if (!ruleId) return
    if (!this.#reportingPlugins.has(ruleId)) this.#reportingPlugins.add(this.scan.keep(ruleId))
    if (score && type?.toLowerCase() === 'local') this.#withLocalFindings.add(host)
    if (LOCAL_CHECKS_FAILED.includes(ruleId)) host.login = 'failed'
    if (ruleId === CREDENTIALS_REFUSED) this.#refused.add(host)
    if (ruleId === PRINTER_NOT_SCANNED || (ruleId === PING && /\bdead\b/i.test(output)))
      host.failed = true
    if (ruleId === SCAN_INFORMATION) this.#noteSettings(host, output)
    if (ruleId === PORT_RECHECK) {
      for (const [, port = ''] of output.matchAll(/Port (\d+) was detected/g))
        this.log.addPorts(host, 'silent', portList('tcp', port))
    }
  }

  #noteSettings(host: HostScope, output: string) {
    const login = /Credentialed checks : (yes|no)/.exec(output)?.[1]
    if (login) this.noteLogin(host, login === 'yes')
    const range = /No port scanner was enabled/i.test(output)
      ? ''
      : /Port range : *(\S.*)/.exec(output)?.[1]?.trim()
    if (range !== undefined && range !== this.range) host.range = this.scan.keep(range)
  }

  /** Until its host's login is known, an asset has its plugin's type in place of what it needs. */
  #needsOf({ key, port, needs: type }: ScannedAsset): string | undefined {
    if (isComplianceCheck(type)) return type
    const { login, range = this.range } = this.log.find(targetOfKey(key)) ?? {}
    const isChosen = port && range && !hasDefaultPorts(range)
    const remote = isChosen ? CHOSEN_PORT : NETWORK
    if (login === 'none') return remote
    if (type === 'local' || (type === 'combined' && login === 'worked')) return LOGIN
    return type ? remote : undefined
  }

  finish() {
    for (const host of this.#refused) if (host.login !== 'worked') host.login = 'failed'
    for (const host of this.#withLocalFindings) host.login ??= 'worked'
    this.scan.needsOf = (asset) => this.#needsOf(asset)
    // The plugins that others depend on run without being listed.
    const plugins = this.plugins && [this.plugins, ...this.#reportingPlugins].join(';')
    this.log.finish({ range: this.range, plugins })
  }
}
