<?php

// The regressions that bench/causes.php plants. Each is a file, a text in it, and what takes its place, where "%s" is
// that text. Then come the names that are right: the changed function or template, and its nearest own caller.

const IN_MAGAZINE = [
    // Lazy loading: the changed function is not on the stack, so the nearest own frame is right too.
    'a join is removed' => [
        'src/Repository/PostRepository.php',
        'p, a, t FROM App\Entity\Post p JOIN p.author a JOIN p.tags t',
        'p, a FROM App\Entity\Post p JOIN p.author a',
        ['PostRepository::findLatest', 'blog/_footer.html.twig'],
    ],
    'a Markdown filter' => [
        'templates/blog/index.html.twig',
        'post.content|excerpt',
        '%s|markdown_to_html',
        ['blog/index.html.twig', 'base.html.twig'],
    ],
    'a query in a loop' => [
        'src/Controller/BlogController.php',
        '$posts = $this->posts->findLatest();',
        '%s foreach ($posts as $post) { $this->posts->countBy($post->getAuthor()); }',
        ['BlogController::index'],
    ],
    'each entity is refreshed' => [
        'src/Repository/PostRepository.php',
        'return $posts;',
        'array_map($this->entities->refresh(...), $posts); %s',
        ['PostRepository::findLatest', 'BlogController::index'],
    ],
    'a lost cache' => [
        'src/Service/Labels.php',
        '$this->labels ??=',
        '$this->labels =',
        ['Labels::get', 'TextExtension::label'],
    ],
    'a slower algorithm' => [
        'src/Service/Keywords.php',
        '$seen[$word] = $word;',
        'if (!in_array($word, $seen, true)) { $seen[] = $word; }',
        ['Keywords::distinct', 'Keywords::of'],
    ],
    'a heavier filter' => [
        'src/Twig/TextExtension.php',
        'return substr($text, 0, 200);',
        'return substr((new \Symfony\Component\String\UnicodeString($text))->wordwrap(70, " "), 0, 200);',
        ['TextExtension::excerpt', 'blog/index.html.twig'],
    ],
    'a new listener' => [
        'src/Listener/ResponseHeaders.php',
        "[['forbidFrames']]];",
        "[['forbidFrames'], ['checkLines']]]; } public function checkLines(ResponseEvent \$event): void { "
            . 'foreach (explode(" ", $event->getResponse()->getContent()) as $line) { hash("sha256", $line); }',
        ['ResponseHeaders::checkLines'],
    ],
    'a sub-request for each post' => [
        'templates/blog/_footer.html.twig',
        '</footer>',
        "{{ render(path('post', {slug: 'badge'})) }}%s",
        ['blog/_footer.html.twig', 'blog/index.html.twig'],
    ],
];

const PLUGIN = 'wp-content/mu-plugins/reader-aids.php';

const IN_WORDPRESS = [
    'a query for each title' => [
        PLUGIN,
        "return aids_settings()['prefix']",
        'global $wpdb; $wpdb->get_var("SELECT COUNT(*) FROM $wpdb->comments WHERE comment_post_ID = $id"); %s',
        ['aids_title'],
    ],
    'settings are no longer kept' => [PLUGIN, '$settings ??=', '$settings =', ['aids_settings', 'aids_title']],
    'the content is sanitised again' => [
        PLUGIN,
        'return $content . ',
        'return wp_kses_post(wptexturize(make_clickable(convert_smilies($content)))) . ',
        ['aids_content'],
    ],
    'words are compared in pairs' => [
        PLUGIN,
        "return count(array_flip(explode(' ', \$text)));",
        '$count = 0; $words = explode(" ", $text); foreach ($words as $i => $word) { $is_new = true; '
            . 'for ($j = 0; $j < $i; $j++) { $is_new = $words[$j] !== $word && $is_new; } $count += (int) $is_new; } '
            . 'return $count;',
        ['aids_distinct_words', 'aids_content'],
    ],
    'a new action' => [
        PLUGIN,
        "add_filter('the_content', 'aids_content');",
        '%s function aids_archive() { wp_get_archives(["type" => "postbypost", "echo" => 0]); get_calendar(1, 0); } '
            . 'add_action("wp_footer", "aids_archive");',
        ['aids_archive'],
    ],
];

const IN_MEDIAWIKI = [
    'a query for each tooltip' => [
        'includes/Linker.php',
        '$message = $localizer->msg( "tooltip-$name", $msgParams );',
        '%s wfGetDB(DB_REPLICA)->selectField("page", "page_id", ["page_title" => $name]);',
        ['Linker::titleAttrib', 'Linker::tooltipAndAccesskeyAttribs'],
    ],
    'namespaces are no longer kept' => [
        'includes/language/Language.php',
        'if ( $this->namespaceNames === null ) {',
        'if (true) {',
        ['Language::getNamespaces', 'Language::getNsText'],
    ],
    'array_merge() in a loop' => [
        'includes/ResourceLoader/ResourceLoader.php',
        '$this->moduleInfos[$name] = $info;',
        '$this->moduleInfos = array_merge($this->moduleInfos, [$name => $info]);',
        ['ResourceLoader::register'],
    ],
    'each link is sanitised' => [
        'includes/skins/Skin.php',
        'final public function makeLink( $key, $item, $linkOptions = [] ) {',
        '%s Sanitizer::stripAllTags("<b>$key</b>");',
        ['Skin::makeLink', 'Skin::makeListItem'],
    ],
    'a new hook handler' => [
        'includes/Setup.php',
        '$wgFullyInitialised = true;',
        '%s function preloadPages() { foreach (range(1, 30) as $i) { Title::newFromText("Page $i")->getFullURL(); } } '
            . 'Hooks::register("BeforePageDisplay", "preloadPages");',
        ['preloadPages', 'HookContainer::callLegacyHook'],
    ],
];
