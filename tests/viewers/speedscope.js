// node speedscope.js FILE: holds a file to speedscope's own schema, and prints the errors.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const schema = read(new URL('node_modules/speedscope/dist/release/file-format-schema.json', import.meta.url));
const validate = new Ajv({ strict: false }).compile(schema);

console.log(JSON.stringify(validate(read(process.argv[2])) ? [] : validate.errors));
