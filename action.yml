name: benchseg
description: Fails a pull request that makes a scenario of benchseg.json clearly worse or breaks its budget, and says why.
branding: { icon: activity, color: blue }

inputs:
  working-directory:
    description: The folder of benchseg.json.
    default: .
  against:
    description: The commit to compare with. By default it is the base of the pull request, or the commit before a push.
    default: ''
  arguments:
    description: More arguments for "benchseg check", with spaces between them.
    default: ''
  accept-label:
    description: The label with which a pull request accepts what it costs in every scenario. An empty one turns that off.
    default: benchseg-accept
  comment:
    description: Whether to keep the report in a comment on the pull request.
    default: 'true'
  title:
    description: The heading of that comment. Each title has its own comment. By default it names the job of a matrix.
    default: ''
  token:
    description: The token for that comment, and for fetching the base if the checkout has kept no credentials.
    default: ${{ github.token }}
  benchseg:
    description: The path of an installed benchseg. By default it is built for the PHP in PATH.
    default: ''

outputs:
  reports:
    description: A folder with report.md, report.html, report.json and junit.xml.
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  steps:
    - name: Build benchseg
      if: inputs.benchseg == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/build"'

    - name: Fetch the base
      id: fetch
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BENCHSEG_TOKEN: ${{ inputs.token }}
        BENCHSEG_AGAINST: ${{ inputs.against }}
        BENCHSEG_QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        BENCHSEG_BASE: ${{ github.event.pull_request.base.sha }}
        BENCHSEG_HEAD: ${{ github.event.pull_request.head.sha }}
        BENCHSEG_BEFORE: ${{ github.event.before }}
        BENCHSEG_FORCED: ${{ github.event.forced }}
        BENCHSEG_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/fetch"'

    # This step runs the project's code, so it is not given the token. That prevents a leak by accident, but is no
    # barrier: the code runs as the job's user, and can read any credentials that actions/checkout has persisted.
    - name: Check the scenarios
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BENCHSEG_COMMAND: ${{ inputs.benchseg }}
        BENCHSEG_ARGUMENTS: ${{ inputs.arguments }}
        BENCHSEG_ACCEPT_LABEL: ${{ inputs.accept-label }}
        BENCHSEG_LABELS: ${{ toJSON(github.event.pull_request.labels.*.name) }}
        BENCHSEG_NUMBER: ${{ github.event.pull_request.number }}
        BENCHSEG_BASE: ${{ steps.fetch.outputs.base }}
        BENCHSEG_WORK: ${{ steps.fetch.outputs.work }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/check"'

    - name: Comment on the pull request
      if: inputs.comment == 'true' && github.event.pull_request.number != ''
      shell: bash
      env:
        BENCHSEG_TOKEN: ${{ inputs.token }}
        BENCHSEG_NUMBER: ${{ github.event.pull_request.number }}
        BENCHSEG_PROJECT: ${{ inputs.working-directory }}
        BENCHSEG_TITLE: ${{ inputs.title }}
        BENCHSEG_MATRIX: ${{ toJSON(matrix) }}
        BENCHSEG_WORK: ${{ steps.fetch.outputs.work }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/comment"'

    - name: Pass or fail
      shell: bash
      env:
        STATUS: ${{ steps.check.outputs.status }}
      run: exit "$STATUS"
