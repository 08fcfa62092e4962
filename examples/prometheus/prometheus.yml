global:
  scrape_interval: 15s

rule_files:
  - rules.yml

scrape_configs:
  - job_name: php
    static_configs:
      # One for each PHP-FPM master, and never through a load balancer.
      - targets: ['web1.example:9253', 'web2.example:9253']
