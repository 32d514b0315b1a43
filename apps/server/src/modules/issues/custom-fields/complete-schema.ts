import {
  SECTIONS,
  takesAllowedValues,
  type CustomField,
  type IssueSchema,
  type IssueSchemaInput,
} from '@drydock/contracts'
import { distinct } from '../../../platform/collections.ts'
import { invalidField } from '../../../platform/errors.ts'
import { checkCustomValue } from './check-value.ts'

function checkField(field: CustomField, index: number, fields: CustomField[]): CustomField {
  const { name, type } = field
  const path = `additionalFieldsSettings.${index}`
  if (fields.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < index)
    throw invalidField(`${path}.name`, 'Two fields are named "{name}".', { name })
  if (field.allowedValues.length > 0 && !takesAllowedValues(type)) {
    throw invalidField(
      `${path}.allowedValues`,
      '{name}: a field of type {type} takes no allowed values.',
      { name, type },
    )
  }
  const allowedValues = field.allowedValues
    .map((value) =>
      checkCustomValue({ ...field, allowedValues: [] }, value, `${path}.allowedValues`),
    )
    .filter((value) => typeof value !== 'boolean')
  return { ...field, allowedValues: distinct(allowedValues) }
}

/** Checks a schema as it was sent, and fills in the sections and the order that it left out. */
export function completeSchema(input: IssueSchemaInput): IssueSchema {
  const fields = input.additionalFieldsSettings.map(checkField)
  const names = [...SECTIONS, ...fields.map(({ name }) => name)]
  const unknown = input.order.find((name) => !names.includes(name))
  if (unknown !== undefined)
    throw invalidField('order', 'The order names "{name}", which is no field.', { name: unknown })
  return {
    order: distinct([...input.order, ...names]),
    additionalFieldsSettings: fields,
    predefinedFieldsSettings: SECTIONS.map((name) => ({
      name,
      predefined: true,
      hidden: input.predefinedFieldsSettings.some((given) => given.name === name && given.hidden),
    })),
  }
}
