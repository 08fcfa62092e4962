<?php

/**
 * A MediaWiki profiler on benchseg's own functions. Unlike ProfilerXhprof it has each function's true
 * minimum and maximum, and shows sections in their place in the call tree. In LocalSettings.php:
 *
 *     require '/path/to/ProfilerBenchseg.php';
 *     $wgProfiler = ['class' => ProfilerBenchseg::class, 'output' => 'text'];
 *
 * Optional keys: 'flags', 'include' and 'exclude', as benchseg_profile_start() takes them; PHP then needs
 * benchseg.tracing=1. Or 'sample' and 'period', as benchseg_sample_start() takes them, with no such setting.
 */
class ProfilerBenchseg extends Profiler
{
    private ?Benchseg\Profile $final = null;

    public function __construct(array $params = [])
    {
        parent::__construct($params);
        if (isset($params['sample'])) {
            benchseg_sample_start($params['sample'], $params['period'] ?? null);
            return;
        }
        benchseg_profile_start($params['flags'] ?? 0, [
            'include' => $params['include'] ?? [],
            'exclude' => [...(array) ($params['exclude'] ?? []), 'ProfilerBenchseg*'],
        ]);
    }

    public function scopedProfileIn($section): SectionProfileCallback
    {
        return new ProfilerBenchsegSection(benchseg_section(ltrim($section, '.')));
    }

    public function close(): void
    {
        $this->final ??= benchseg_profile_stop();
    }

    /** MediaWiki may ask in the middle of a request, and more than once. */
    public function getProfile(): Benchseg\Profile
    {
        return $this->final ?? benchseg_profile_snapshot();
    }

    public function getFunctionStats(): array
    {
        $rows = $this->getProfile()->functions();
        $rows[0]['name'] = '-total';
        return $rows;
    }

    public function getOutput(): string
    {
        return $this->getProfile()->report();
    }
}

/** Profiler::scopedProfileOut() takes only this type. Releasing it releases the section. */
class ProfilerBenchsegSection extends SectionProfileCallback
{
    public function __construct(private Benchseg\Section $frame)
    {
    }

    public function __destruct()
    {
    }
}
