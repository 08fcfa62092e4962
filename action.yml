name: benchseg
description: Fails a pull request that makes a scenario of benchseg.json worse or breaks its budget, and says why.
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
  comment:
    description: Whether to keep the report in a comment on the pull request.
    default: 'true'
  token:
    description: The token for that comment.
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

    - name: Check the scenarios
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BENCHSEG_COMMAND: ${{ inputs.benchseg }}
        BENCHSEG_ARGUMENTS: ${{ inputs.arguments }}
        BENCHSEG_AGAINST: ${{ inputs.against }}
        BENCHSEG_BASE: ${{ github.event.pull_request.base.sha }}
        BENCHSEG_HEAD: ${{ github.event.pull_request.head.sha }}
        BENCHSEG_BEFORE: ${{ github.event.before }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/check"'

    # The project's code has run by now, and has not seen the token.
    - name: Comment on the pull request
      if: inputs.comment == 'true' && github.event.pull_request.number != ''
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        NUMBER: ${{ github.event.pull_request.number }}
        PROJECT: ${{ inputs.working-directory }}
        REPORTS: ${{ steps.check.outputs.reports }}
      run: '"$GITHUB_ACTION_PATH/packaging/action/comment"'

    - name: Pass or fail
      shell: bash
      env:
        STATUS: ${{ steps.check.outputs.status }}
      run: exit "$STATUS"
