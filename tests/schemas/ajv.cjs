// Compiles schemas in Ajv's strict mode, and prints whether each value fits its schema.
// Standard input has {files, options, cases}, where a case is [address, value].
const Ajv = require("ajv/dist/2020");

const { files, options, cases } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const ajv = new Ajv({ strict: true, inlineRefs: false, schemas: files });

// Ajv checks a definition only when it is asked for.
for (const file of files) {
  ajv.getSchema(file.$id);
  for (const name in file.$defs) ajv.getSchema(`${file.$id}#/$defs/${name}`);
}
for (const schema of options) ajv.compile(schema);

console.log(JSON.stringify(cases.map(([address, value]) => ajv.getSchema(address)(value))));
