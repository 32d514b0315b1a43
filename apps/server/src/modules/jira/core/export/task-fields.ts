import type { JiraFieldValues } from '@drydock/contracts'
import { invalidField } from '../../../../platform/errors.ts'
import { isEditable, writeValue, type JiraClient, type RemoteField } from '../../client/index.ts'

/** Refuses values that someone has entered, if the create screen has no place for them. */
export function checkValues(jira: JiraClient, screen: RemoteField[], values: JiraFieldValues) {
  for (const [id, value] of Object.entries(values)) {
    const field = screen.filter(isEditable).find(({ fieldId }) => fieldId === id)
    if (!field)
      throw invalidField(`fields.${id}`, 'This issue type has no field {id} to fill in.', { id })
    writeValue(field, value, jira.isCloud)
  }
}

/** Drops the values of fields that are not on the create screen, because Jira would refuse them. */
export const onScreen = (screen: RemoteField[], values: JiraFieldValues): JiraFieldValues =>
  Object.fromEntries(
    Object.entries(values).filter(([id]) => screen.some(({ fieldId }) => fieldId === id)),
  )

export const writeValues = (jira: JiraClient, screen: RemoteField[], values: JiraFieldValues) =>
  Object.fromEntries(
    screen.map((field) => [
      field.fieldId,
      writeValue(field, values[field.fieldId] ?? '', jira.isCloud),
    ]),
  )
