// What each kind of caller gets under each rule. Written by hand, and never derived from the policy.

/** Stands for the row's own status of success. */
export const OK = 'ok'

/**
 * `outsider` is a global editor who is no member. `assignee` and `watcher` are LIMITED, with EDIT and
 * READ on the issue; `limited` has no grant. `demoted` has the EDITOR level but the global readonly
 * role. `bot` has the editor role and level.
 */
export const CALLERS = [
  'signedOut',
  'blocked',
  'owing',
  'outsider',
  'limited',
  'watcher',
  'assignee',
  'reader',
  'demoted',
  'bot',
  'editor',
  'owner',
  'admin',
]

// prettier-ignore
export const RULES = {
  //               signedOut blocked owing outsider limited watcher assignee reader demoted bot  editor owner admin
  everyone:       [OK,       OK,     OK,   OK,      OK,     OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  anySession:     [401,      401,    OK,   OK,      OK,     OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  signedIn:       [401,      401,    403,  OK,      OK,     OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  globalEditors:  [401,      401,    403,  OK,      OK,     OK,     OK,      OK,    403,    OK,  OK,    OK,   OK],
  admins:         [401,      401,    403,  403,     403,    403,    403,     403,   403,    403, 403,   403,  OK],
  auditReaders:   [401,      401,    403,  403,     403,    403,    403,     403,   403,    403, 403,   403,  OK],
  members:        [401,      401,    403,  404,     OK,     OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  reportMakers:   [401,      401,    403,  404,     OK,     OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  groupEditors:   [401,      401,    403,  404,     OK,     OK,     OK,      OK,    403,    OK,  OK,    OK,   OK],
  readersOfAll:   [401,      401,    403,  404,     404,    404,    404,     OK,    OK,     OK,  OK,    OK,   OK],
  projectStaff:   [401,      401,    403,  404,     403,    403,    403,     403,   OK,     OK,  OK,    OK,   OK],
  importReaders:  [401,      401,    403,  404,     403,    403,    403,     403,   OK,     OK,  OK,    OK,   OK],
  ownerAlone:     [401,      401,    403,  404,     404,    404,    404,     404,   404,    404, 404,   OK,   404],
  ownerOrAdmin:   [401,      401,    403,  404,     404,    404,    404,     404,   404,    404, 404,   OK,   OK],
  editorsAlone:   [401,      401,    403,  404,     404,    404,    404,     404,   404,    OK,  OK,    OK,   OK],
  projectEditors: [401,      401,    403,  404,     403,    403,    403,     403,   403,    OK,  OK,    OK,   OK],
  staffPeople:    [401,      401,    403,  404,     403,    403,    403,     403,   403,    403, OK,    OK,   OK],
  projectOwner:   [401,      401,    403,  404,     403,    403,    403,     403,   403,    403, 403,   OK,   OK],
  issueReaders:   [401,      401,    403,  404,     404,    OK,     OK,      OK,    OK,     OK,  OK,    OK,   OK],
  issueWorkers:   [401,      401,    403,  404,     404,    403,    OK,      403,   403,    OK,  OK,    OK,   OK],
  responders:     [401,      401,    403,  404,     404,    403,    OK,      403,   403,    OK,  OK,    OK,   OK],
  issueEditors:   [401,      401,    403,  404,     404,    403,    403,     403,   403,    OK,  OK,    OK,   OK],
  editingPeople:  [401,      401,    403,  404,     404,    403,    403,     403,   403,    403, OK,    OK,   OK],
  draftReaders:   [401,      401,    403,  404,     404,    404,    404,     404,   OK,     OK,  OK,    OK,   OK],
  author:         [401,      401,    403,  404,     404,    403,    OK,      403,   403,    403, 403,   403,  403],
  authorOrAdmin:  [401,      401,    403,  404,     404,    403,    OK,      403,   403,    403, 403,   403,  OK],
  editorOrAdmin:  [401,      401,    403,  403,     403,    403,    403,     403,   403,    403, OK,    403,  OK],
  uploader:       [401,      401,    403,  404,     404,    404,    404,     404,   404,    404, OK,    404,  404],
}

/** `guest` is LIMITED, with EDIT on the issue. Under all other rules they get what `watcher` does. */
export const FOR_GUEST = {
  globalEditors: 403,
  groupEditors: 403,
  reportMakers: 403,
  responders: OK,
}

/**
 * `auditor` is no member, and `auditingMember` has the EDITOR level and EDIT on the issue and the
 * draft. Under all other rules both get what `reader` does.
 */
export const AUDITORS = ['auditor', 'auditingMember']
export const FOR_AUDITOR = {
  globalEditors: 403,
  groupEditors: 403,
  reportMakers: 403,
  auditReaders: OK,
  importReaders: OK,
}

/** An auditor's calls may write only these: their own things, and the record of what they did. */
export const AUDITORS_OWN_TABLES =
  /^(audit_records|attempts|sessions|users|saved_views|dashboards|cards|notifications|notification_\w+|pgboss\..*)$/

/** What a token of the project gets. Of all other operations, it may call only those for everyone. */
export const FOR_TOKEN = {
  importScan: OK,
  listImports: OK,
  listImportProjects: OK,
  // The row's import is someone else's.
  getImport: 404,
}
