import type { OperationName } from '@drydock/contracts'
import { t } from '../i18n/i18n.ts'

const titles = (): Partial<Record<OperationName, string>> => ({
  uploadLicense: t('Error uploading new license'),
  deleteLicense: t('Error deleting license'),
  markNotificationRead: t('Error processing notification'),
  markAllNotificationsRead: t('Error processing notification'),
  createUserGroup: t('Error creating user group'),
  updateUserGroup: t('Error saving user group'),
  deleteUserGroup: t('Error deleting user group'),
  addGroupUsers: t('Error adding users to group'),
  removeGroupUsers: t('Error adding users to group'),
  startMfa: t('Error creating QR-code :('),
  updateDashboard: t('Failed saving dashboard'),
  updateProjectDashboard: t('Failed saving dashboard'),
  createCard: t('Failed creating dashboard card'),
  createProjectCard: t('Failed creating dashboard card'),
  updateCard: t('Failed updating dashboard card'),
  updateProjectCard: t('Failed updating dashboard card'),
  deleteCard: t('Failed removing dashboard card'),
  deleteProjectCard: t('Failed removing dashboard card'),
  draftCard: t('Failed fetching dashboard card draft'),
  draftProjectCard: t('Failed fetching dashboard card draft'),
  createIssue: t('Failed saving issue'),
  updateIssue: t('Failed saving issue'),
  deleteIssue: t('Failed deleting issue'),
  createProjectGroup: t('Failed creating project group'),
  updateProjectGroup: t('Failed updating project group'),
  deleteProjectGroup: t('Failed deleting project group'),
  createJiraComment: t('Failed posting new comment'),
  updateJiraComment: t('Failed updating comment'),
  deleteJiraComment: t('Failed deleting comment'),
  setGlobalSla: t('Error setting global SLA settings'),
  resetGlobalSla: t('Error resetting global SLA settings'),
  setProjectSla: t('Error setting project SLA settings'),
  resetProjectSla: t('Error resetting project SLA settings'),
})

const operationOf = new WeakMap<object, OperationName>()

export function noteFailure(operation: OperationName, error: unknown) {
  if (error instanceof Error) operationOf.set(error, operation)
}

/** Says what was being done when this error came, for the calls that have such a heading. */
export function failureTitleOf(error: unknown): string | undefined {
  const operation = error instanceof Error ? operationOf.get(error) : undefined
  return operation && titles()[operation]
}
