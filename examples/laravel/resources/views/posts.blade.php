<ul>
    @foreach ($posts as $post)
        <li>{{ $post->title }}, by {{ $post->user->name }}</li>
    @endforeach
</ul>
