<?php

require_once __DIR__ . '/../support/reports.inc';

/** Saves a profile whose stacks are given as for profile_of(), each with its costs in several metrics. */
function profile_with(array $metrics, array $stacks, array $more = []): string
{
    $of = fn (int $metric): array => json_decode(
        file_get_contents(profile_of(array_map(fn (array $costs): array => [1, $costs[$metric]], $stacks), '', $more)),
        true,
    );
    $profile = ['metrics' => $metrics] + $of(0);
    for ($metric = 1; $metric < count($metrics); $metric++) {
        foreach ($of($metric)['nodes'] as $place => $node) {
            $profile['nodes'][$place][] = end($node);
        }
    }
    return saved(json_encode($profile));
}
