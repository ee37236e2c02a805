# The part of burin.cmd that a batch file cannot do: compare file times, and let one build run at a time.
$ErrorActionPreference = 'Stop'
Set-Location -LiteralPath (Split-Path $PSScriptRoot)
$built = "app\target\$env:FOLDER"
$profiles = $env:FOLDER.Replace('-', ',')
$env:BURIN_DEVICE = 'cpu'

# Folders count too, because deleting a file changes only its folder's time.
function Test-Stale {
    if (-not (Test-Path "$built\stamp")) { return $true }
    $stamp = (Get-Item "$built\stamp").LastWriteTimeUtc
    $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse)
    return [bool]($sources | Where-Object { $_.LastWriteTimeUtc -gt $stamp })
}

if (-not (Test-Stale)) { exit 0 }
$lock = New-Object System.Threading.Mutex($false, 'BurinBuild')
try { [void]$lock.WaitOne() } catch [System.Threading.AbandonedMutexException] { Write-Output 'An earlier build was interrupted.' }
try {
    if (Test-Stale) {
        Write-Output 'Building Burin...'
        New-Item -Force "$built\started" -ItemType File | Out-Null
        if (Test-Path "$built\stamp") { Remove-Item "$built\stamp" }
        mvn --batch-mode --quiet '-Dquick' '-Dmaven.test.skip' "-P$profiles" "-Dlauncher.folder=$env:FOLDER" `
            --projects app --also-make package
        if ($LASTEXITCODE -ne 0) {
            Write-Output 'burin: the build failed; see above. Close any running Burin first, because Windows locks its files.'
            exit 1
        }
        Copy-Item app\target\burin-app.jar "$built\burin.jar"
        Remove-Item "$built\burin.jsa", "$built\rehearsal" -Recurse -Force -ErrorAction SilentlyContinue
        & $env:JAVA '@app\java.options' "-XX:ArchiveClassesAtExit=$built\burin.jsa" `
            -cp (Resolve-Path "$built\burin.jar").Path burin.app.Rehearsal "$built\rehearsal"
        Remove-Item "$built\rehearsal" -Recurse -Force -ErrorAction SilentlyContinue
        Move-Item "$built\started" "$built\stamp"
    }
} finally {
    $lock.ReleaseMutex()
}
