const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** Leaves out an empty table, and a column with nothing in it. */
function table(title, items = [], columns) {
  if (items.length === 0) return [];
  const used = Object.entries(columns).filter(([, read]) => items.some(read));
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const rows = items.map((item) => row(used.map(([, read]) => cell(read(item)))));
  return [`### ${title}`, [row(used.map(([name]) => name)), row(used.map(() => '---')), ...rows].join('\n')];
}

const Name = ({ name }) => code(name);
const Type = ({ type }) => code(type?.text);
const Default = (item) => code(item.default);
const Description = ({ description }) => description;

function signature({ name, parameters = [] }) {
  const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`);
  return code(`${name}(${list.join(', ')})`);
}

function section({
  tagName,
  name,
  description,
  attributes,
  members = [],
  events,
  slots,
  cssParts,
  cssProperties,
}) {
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  const Property = ({ fieldName }) => code(fieldName);
  const Access = ({ readonly }) => (readonly ? 'read-only' : '');
  return [
    `## \`<${tagName}>\``,
    description,
    `Class \`${name}\`, from \`tetris-elements\` or \`tetris-elements/elements/${tagName}\`.`,
    ...table('Attributes', attributes, { Name, Property, Type, Default, Description }),
    ...table('Properties without an attribute', properties, { Name, Type, Access, Default, Description }),
    ...table('Methods', methods, { Name: signature, Description }),
    ...table('Events', events, { Name, Description }),
    ...table('Slots', slots, { Name: ({ name }) => code(name) || '(default)', Description }),
    ...table('CSS parts', cssParts, { Name, Description }),
    ...table('CSS properties', cssProperties, { Name, Default, Description }),
  ];
}

function eventFields({ events, entryFields }) {
  const fieldList = (fields) => fields.map(({ name, type }) => code(`${name}: ${type.text}`)).join(', ');
  return [
    '## Event fields',
    'Every event bubbles and crosses shadow roots. Its fields are in `event.detail`.',
    ...table('By event', events, { Name, Fields: ({ fields }) => fieldList(fields) || '`detail` is null' }),
    ...table('ScoreEntry', entryFields, { Name, Type, Description }),
  ];
}

const stringKeys = ({ strings }) => [
  '## Strings',
  'The `strings` attribute and property replace any of these texts, as in `strings="title: Blocks"`. A word in braces is filled in.',
  ...table('Keys', strings, { Key: Name, English: ({ text }) => text }),
];

export function apiReference(elements, facts) {
  const blocks = [
    '# Element reference',
    "`npm run manifest` generates this page from the source's types and comments. Tools can read [custom-elements.json](../custom-elements.json).",
    [
      ...elements.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`),
      '[Event fields](#event-fields)',
      '[Strings](#strings)',
    ].join(' · '),
    ...elements.flatMap(section),
    ...eventFields(facts),
    ...stringKeys(facts),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
