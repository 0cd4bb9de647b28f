name: firstfit
description: Mark a class's repositories with the hidden checks. Use it in a private repository.

inputs:
  repositories:
    description: A text file with a line for each student, such as `ana my-class/week1-ana`.
    required: true
  token:
    description: A secret token that can read the contents of those repositories, and nothing more.
    required: true
  seed:
    description: A secret of 12 or more random characters. Keep it for regrades; change it for a new class.
    required: true
  assignment:
    description: An assignment or a chapter in course.yaml. With neither this nor `only`, all exercises.
    default: ""
  only:
    description: Exercises or chapters, separated by commas.
    default: ""
  course:
    description: The course's folder. By default, the course that is checked out, or else this action's.
    default: ""
  out:
    description: The folder for the marks and the feedback.
    default: firstfit-results

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.15"

    - name: Install firstfit
      id: install
      shell: bash
      run: |
        home=$(mktemp -d "$RUNNER_TEMP/firstfit.XXXXXX")
        mkdir "$home/hand-ins"
        python3 -m venv "$home/venv"
        "$home/venv/bin/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "home=$home" >>"$GITHUB_OUTPUT"

    # The only step that is given the secrets. It runs no student's code.
    - name: Fetch the repositories
      shell: bash
      env:
        FIRSTFIT_HOME: ${{ steps.install.outputs.home }}
        FIRSTFIT_TOKEN: ${{ inputs.token }}
        FIRSTFIT_SEED: ${{ inputs.seed }}
        REPOSITORIES: ${{ inputs.repositories }}
        ASSIGNMENT: ${{ inputs.assignment }}
        OUT: ${{ inputs.out }}
        VISIBILITY: ${{ github.event.repository.visibility }}
      run: |
        "$FIRSTFIT_HOME/venv/bin/python" -I -m firstfit.collecting \
          "$REPOSITORIES" "$FIRSTFIT_HOME/hand-ins" "$OUT" \
          --assignment="$ASSIGNMENT" --visibility="$VISIBILITY"

    - name: Mark the class
      shell: bash
      env:
        FIRSTFIT_HOME: ${{ steps.install.outputs.home }}
        ASSIGNMENT: ${{ inputs.assignment }}
        ONLY: ${{ inputs.only }}
        COURSE: ${{ inputs.course }}
        OUT: ${{ inputs.out }}
      run: |
        "$FIRSTFIT_HOME/venv/bin/firstfit" install ${COURSE:+"--course=$COURSE"} \
          ${ASSIGNMENT:+"--assignment=$ASSIGNMENT"} ${ONLY:+"--only=$ONLY"}
        "$FIRSTFIT_HOME/venv/bin/firstfit" grade-class "$FIRSTFIT_HOME/hand-ins" --out="$OUT" \
          ${ASSIGNMENT:+"--assignment=$ASSIGNMENT"} ${ONLY:+"--only=$ONLY"} \
          ${COURSE:+"--course=$COURSE"} | tee "$FIRSTFIT_HOME/log"
        # Indented, it is a code block, in which Markdown and HTML stay text.
        sed 's/^/    /' "$FIRSTFIT_HOME/log" >>"$GITHUB_STEP_SUMMARY"
