import { t } from '../../../../lib/i18n/i18n.ts'

interface MetricWording {
  label: string
  /** By the value's letter. */
  values: Record<string, string>
}

/** The base metrics of CVSS 3.1 and 4.0, by their abbreviation. */
export function metricWording(): Record<string, MetricWording> {
  const values = { N: t('None'), L: t('Low'), H: t('High') }
  return {
    AV: {
      label: t('Attack vector'),
      values: { N: t('Network'), A: t('Adjacent'), L: t('Local'), P: t('Physical') },
    },
    AC: { label: t('Attack complexity'), values },
    AT: { label: t('Attack requirements'), values: { ...values, P: t('Present') } },
    PR: { label: t('Privileges required'), values },
    UI: {
      label: t('User interaction'),
      values: { ...values, R: t('Required'), P: t('Passive'), A: t('Active') },
    },
    S: { label: t('Scope'), values: { U: t('Unchanged'), C: t('Changed') } },
    C: { label: t('Confidentiality'), values },
    I: { label: t('Integrity'), values },
    A: { label: t('Availability'), values },
    VC: { label: t('Confidentiality'), values },
    VI: { label: t('Integrity'), values },
    VA: { label: t('Availability'), values },
    SC: { label: t('Confidentiality of other systems'), values },
    SI: { label: t('Integrity of other systems'), values },
    SA: { label: t('Availability of other systems'), values },
  }
}
