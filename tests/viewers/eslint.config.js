// For the page's script and for the programs here. scripts/lint runs it from the top of the project.
import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            curly: 'error',
            eqeqeq: 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            // Users' text stays text.
            'no-restricted-properties': [
                'error',
                ...['innerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
            ],
        },
    },
    { files: ['tests/viewers/*.js'], languageOptions: { globals: globals.node } },
];
