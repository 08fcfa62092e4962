/* The files in assets/, which the build embeds as strings. */
#ifndef BENCHSEG_CLI_ASSETS_H
#define BENCHSEG_CLI_ASSETS_H

extern const unsigned char benchseg_asset_bench_list_php[];
extern const unsigned char benchseg_asset_bench_php[];
extern const unsigned char benchseg_asset_bench_phpbench_php[];
extern const unsigned char benchseg_asset_edits_php[];
extern const unsigned char benchseg_asset_page_css[]; /* the styles of assets/page, joined */
extern const unsigned char benchseg_asset_page_html[];
extern const unsigned char benchseg_asset_page_js[]; /* the modules of assets/page, joined */
extern const unsigned char benchseg_asset_probe_php[];

#endif
