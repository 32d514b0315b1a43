// What each plan of the licence allows.
import { translatable } from '../messages.ts'

export const PLANS = ['community', 'pentest', 'corporate'] as const
export type Plan = (typeof PLANS)[number]

export const LICENSE_TYPES = [
  'community',
  'pentest',
  'advanced',
  'professional',
  'enterprise',
  'OnPrem',
] as const
export type LicenseType = (typeof LICENSE_TYPES)[number]

export const PLAN_OF_TYPE: Record<LicenseType, Plan> = {
  community: 'community',
  pentest: 'pentest',
  advanced: 'pentest',
  professional: 'pentest',
  enterprise: 'corporate',
  OnPrem: 'corporate',
}

/** How many a plan allows: 0 where it lacks the feature, and null for no limit. */
export type Limit = number | null

interface FeatureRule {
  /** How a refusal names it: "You've reached your limit of …". */
  noun: string
  /** Whether it is about the instance, or about the work inside a project. */
  scope: 'common' | 'project'
  limits: Record<Plan, Limit>
  /** False for a feature that the licence format names, but Drydock does not have. */
  isVisible: boolean
}

const ANY = null

const rule = (
  scope: FeatureRule['scope'],
  noun: string,
  [community, pentest, corporate]: [Limit, Limit, Limit] = [ANY, ANY, ANY],
): FeatureRule => ({ noun, scope, limits: { community, pentest, corporate }, isVisible: true })

const absent = (scope: FeatureRule['scope'], noun: string): FeatureRule => ({
  ...rule(scope, noun, [0, 0, 0]),
  isVisible: false,
})

export const FEATURE_RULES = {
  /** Beyond Community, the licence file has the number. */
  seats: rule('common', translatable('active users'), [3, ANY, ANY]),
  projects: rule('common', translatable('projects'), [3, ANY, ANY]),
  botUsers: rule('common', translatable('bot users'), [0, 5, ANY]),
  applications: rule('common', translatable('application connections'), [5, ANY, ANY]),
  mfa: rule('common', translatable('multi-factor authentication'), [0, ANY, ANY]),
  issueTemplates: rule('common', translatable('issue templates'), [0, ANY, ANY]),
  reportTemplateService: rule('common', translatable('report templates'), [0, ANY, ANY]),
  ldap: rule('common', translatable('LDAP sign-in'), [0, 0, ANY]),
  jira: rule('common', translatable('Jira integration'), [0, 0, ANY]),
  crossProjectDashboard: rule('common', translatable('cross-project dashboard'), [0, 0, ANY]),
  api: rule('common', translatable('API')),
  notifications: rule('common', translatable('notifications')),
  deployments: absent('common', 'deployments'),
  support: absent('common', 'support'),

  checklists: rule('project', translatable('checklists'), [3, ANY, ANY]),
  issueSchema: rule('project', translatable('projects with an issue schema'), [2, ANY, ANY]),
  reportGenerators: rule('project', translatable('reports a month'), [15, ANY, ANY]),
  customBrandedReports: rule('project', translatable('custom-branded reports'), [0, ANY, ANY]),
  issues: rule('project', translatable('issues')),
  issueCustomFields: rule('project', translatable('custom issue fields')),
  importFromTools: rule('project', translatable('imports from tools')),
  projectDashboard: rule('project', translatable('project dashboard')),
  tags: rule('project', translatable('tags')),
  credentials: absent('project', 'credentials'),
  notes: absent('project', 'notes'),
  scanComparisons: absent('project', 'scan comparisons'),
}

export type Feature = keyof typeof FEATURE_RULES
export const FEATURES = Object.keys(FEATURE_RULES) as Feature[]

export const EXPIRES_SOON_DAYS = 30
