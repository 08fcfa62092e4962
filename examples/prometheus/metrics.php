<?php

// The endpoint that Prometheus scrapes. Labels show which URLs were asked for, so keep this file out
// of the public document root, and let the web server say who may ask: see nginx.conf.

benchseg_label('metrics');
header('Content-Type: text/plain; version=0.0.4; charset=utf-8');
echo benchseg_prometheus();
