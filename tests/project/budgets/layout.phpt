--TEST--
New budgets are laid out like their neighbours
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

echo updated_text(<<<'JSON'
    {
      "script": "index.php", "measure": "counts", "runs": 1e1, "budgets": {"sql_queries": 1},
      "scenarios": {
        "one line": { "url": "/?a={\"budgets\":1}" },
        "tight":{"url":"/","ignore":["sleep"]},
        "caf\u00e9":   {"budgets" : {"sql_queries" :  0.5e0 , "http_calls": 0}},
        "empty": {},
        "tall": {
          "url": "/"
        }
      }
    }
    JSON);
?>
--EXPECT--
{
  "script": "index.php", "measure": "counts", "runs": 1e1, "budgets": {"sql_queries": 1},
  "scenarios": {
    "one line": { "url": "/?a={\"budgets\":1}", "budgets": {"sql_queries": 4} },
    "tight":{"url":"/","ignore":["sleep"],"budgets":{"sql_queries":4}},
    "caf\u00e9":   {"budgets" : {"sql_queries" :  4 , "http_calls": 0}},
    "empty": {
      "budgets": {
        "sql_queries": 4
      }
    },
    "tall": {
      "url": "/",
      "budgets": {
        "sql_queries": 4
      }
    }
  }
}
