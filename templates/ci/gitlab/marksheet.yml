# Compares a merge request with its target branch, and records a report every night.
.marksheet:
  image: python:3.12
  variables:
    # Makes the predictions that marksheet.yaml names, and installs what it needs for that.
    PREDICT:
      value: make predictions
      expand: false  # or GitLab would fill in each $NAME before the shell sees it
    MARKSHEET_URL: https://github.com/OWNER/marksheet@main
    PIP_CACHE_DIR: $CI_PROJECT_DIR/.cache/marksheet
  cache:
    key: {prefix: marksheet, files: [.gitlab/marksheet-constraints.txt]}
    paths: [.cache/marksheet]
    when: always
  before_script:
    - tools=$(mktemp -d)
    - python -m venv "$tools"
    - '"$tools/bin/python" -m pip install --quiet --constraint .gitlab/marksheet-constraints.txt "git+$MARKSHEET_URL"'
    - marksheet() { "$tools/bin/python" -I -m marksheet "$@"; }
    # The command gets no token, and its own exit status must not be taken for the one below.
    - predict() { env -u GITLAB_TOKEN -u HISTORY_TOKEN bash -eo pipefail -c "$PREDICT" || exit 2; }
  # Where a requirement was not checked, as on the first run, the job shows a warning and not a pass.
  allow_failure:
    exit_codes: 3
  artifacts:
    when: always
    expose_as: Evaluation report
    paths: [reports/marksheet.html]
    reports:
      junit: reports/marksheet.xml

# For the note, set a masked GITLAB_TOKEN: an access token with the Reporter role and the api scope.
marksheet-merge-request:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - predict
    # The commit that this pipeline builds on. The target's tip may have gains that this branch has not seen.
    - target=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - git fetch --quiet --depth 1 origin "$target"
    - git worktree add --quiet --force --detach marksheet-baseline "$target"
    - if [ -f marksheet-baseline/marksheet.yaml ]; then (cd marksheet-baseline && predict); fi
    - status=0
    - marksheet build marksheet.yaml --strict --out reports --format html,md,junit || status=$?
    - |
      if [ -z "${GITLAB_TOKEN:-}" ]; then
        echo "No note is posted without GITLAB_TOKEN, which a fork's pipeline does not get."
      elif [ "$status" != 2 ]; then
        marksheet comment --gitlab reports/marksheet.md --link "$CI_JOB_URL/artifacts/file/reports/marksheet.html"
      fi
    - exit "$status"

# Add a masked, protected HISTORY_TOKEN with the Developer role and the write_repository scope. It reaches only protected
# branches, so add the schedule, under Build > Pipeline schedules, on one of those.
# A schedule also runs each of your own jobs, unless its rules start with:
#   - {if: $CI_PIPELINE_SOURCE == "schedule", when: never}
marksheet-nightly:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  resource_group: marksheet-history
  script:
    - remote="$CI_SERVER_PROTOCOL://oauth2:${HISTORY_TOKEN:?is not set, or this branch is not protected}@$CI_SERVER_FQDN/$CI_PROJECT_PATH.git"
    - found=$(git ls-remote origin refs/heads/marksheet-history)
    - git init --quiet --initial-branch marksheet-history marksheet-history
    - if [ -n "$found" ]; then git -C marksheet-history pull --quiet --depth 1 "$remote" refs/heads/marksheet-history; fi
    - predict
    - if [ "${MARKSHEET_ACCEPT:-}" = true ]; then accept=--accept; fi
    - status=0
    - marksheet build marksheet.yaml --strict --record ${accept:+"$accept"} --out reports --format html,junit || status=$?
    - git -C marksheet-history add --all
    - |
      if ! git -C marksheet-history diff --cached --quiet; then
        git -C marksheet-history -c user.name=Marksheet -c user.email="$GITLAB_USER_EMAIL" commit --quiet --message "Record a run"
        git -C marksheet-history push --quiet --push-option ci.skip "$remote" HEAD:refs/heads/marksheet-history
      fi
    - exit "$status"

# To make today's model the reference, start a pipeline under Build > Pipelines, and run this job in it.
marksheet-accept:
  extends: marksheet-nightly
  variables:
    MARKSHEET_ACCEPT: "true"
  rules:
    - if: $CI_PIPELINE_SOURCE == "web" && $CI_COMMIT_REF_PROTECTED == "true"
      when: manual
      allow_failure: true
